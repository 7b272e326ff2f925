package io.millrace.job;

import io.millrace.core.Decimals;
import io.millrace.core.MillraceException;
import io.millrace.format.Fault;
import io.millrace.format.Rounding;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Great-circle kilometres from a point. The score is the distance to 15 digits, computed with {@link StrictMath} so that
 * it is the same on every machine.
 */
public record Globe(BigDecimal latitude, BigDecimal longitude) implements Metric {
    private static final double RADIUS = 6371.0088;
    private static final double SLACK_DEGREES = 1e-6;
    private static final Range LATITUDES = new Range("latitude", 90);
    private static final Range LONGITUDES = new Range("longitude", 180);
    private static final BigDecimal FULL_TURN = BigDecimal.valueOf(360);

    private record Range(Decimals least, Decimals greatest, Fault fault) {
        Range(String name, int degrees) {
            this(
                    Decimals.of(BigDecimal.valueOf(-degrees)),
                    Decimals.of(BigDecimal.valueOf(degrees)),
                    new Fault("the " + name + " is not within ±" + degrees + "°", "--geo takes the latitude first"));
        }

        boolean excludes(Decimals values, int index) {
            return values.compare(index, least, 0) < 0 || values.compare(index, greatest, 0) > 0;
        }
    }

    public Globe {
        Fault fault = faultOf(Decimals.of(latitude), Decimals.of(longitude), 0);
        if (fault != null) {
            throw MillraceException.wrongCall("--point: " + fault.cause() + "; " + fault.advice());
        }
    }

    @Override
    public @Nullable Fault check(Decimals latitudes, Decimals longitudes, int index) {
        return faultOf(latitudes, longitudes, index);
    }

    private static @Nullable Fault faultOf(Decimals latitudes, Decimals longitudes, int index) {
        if (LATITUDES.excludes(latitudes, index)) {
            return LATITUDES.fault;
        }
        return LONGITUDES.excludes(longitudes, index) ? LONGITUDES.fault : null;
    }

    /** No path is shorter than its change of latitude. */
    @Override
    public Horizon horizon(BigDecimal greatestScore) {
        double centre = latitude.doubleValue();
        double degrees = Math.toDegrees(greatestScore.doubleValue() / RADIUS) + SLACK_DEGREES;
        return (otherLatitude, otherLongitude) -> Math.abs(otherLatitude - centre) > degrees;
    }

    /** The haversine formula. Differences are taken exactly, so points that mirror each other tie. */
    @Override
    public BigDecimal score(BigDecimal otherLatitude, BigDecimal otherLongitude) {
        BigDecimal east = otherLongitude.subtract(longitude).abs();
        double haversine = haversine(otherLatitude.subtract(latitude))
                + cosine(latitude) * cosine(otherLatitude) * haversine(east.min(FULL_TURN.subtract(east)));
        double kilometres = 2 * RADIUS * StrictMath.asin(Math.min(1, Math.sqrt(haversine)));
        return Rounding.DEFAULT.quotient(new BigDecimal(kilometres), BigDecimal.ONE);
    }

    private static double haversine(BigDecimal degrees) {
        double sine = StrictMath.sin(Math.toRadians(degrees.doubleValue()) / 2);
        return sine * sine;
    }

    private static double cosine(BigDecimal degrees) {
        return StrictMath.cos(Math.toRadians(degrees.doubleValue()));
    }

    @Override
    public BigDecimal scoreOfDistance(BigDecimal distance) {
        return distance;
    }

    @Override
    public BigDecimal distance(BigDecimal score, Rounding rounding) {
        return rounding.exact(score);
    }
}
