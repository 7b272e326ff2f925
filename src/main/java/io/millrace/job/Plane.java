package io.millrace.job;

import io.millrace.core.Decimals;
import io.millrace.format.Fault;
import io.millrace.format.Rounding;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Straight-line distances from a point. The score is the exact square of the distance. */
public record Plane(BigDecimal x, BigDecimal y) implements Metric {
    /** Far more than the relative error of a few roundings to {@code double}. */
    private static final double SLACK = 1e-12;

    /** Above the range in which a {@code double}'s square loses precision. */
    private static final double SMALLEST_RADIUS = 1e-100;

    @Override
    public @Nullable Fault check(Decimals xs, Decimals ys, int index) {
        return null;
    }

    @Override
    public Horizon horizon(BigDecimal greatestScore) {
        double centreX = x.doubleValue();
        double centreY = y.doubleValue();
        double radius = Math.max(Math.sqrt(greatestScore.doubleValue()), SMALLEST_RADIUS);
        double reach = radius + SLACK * (radius + Math.abs(centreX) + Math.abs(centreY));
        return (otherX, otherY) ->
                (otherX - centreX) * (otherX - centreX) + (otherY - centreY) * (otherY - centreY) > reach * reach;
    }

    @Override
    public BigDecimal score(BigDecimal otherX, BigDecimal otherY) {
        BigDecimal across = otherX.subtract(x);
        BigDecimal up = otherY.subtract(y);
        return across.multiply(across).add(up.multiply(up));
    }

    @Override
    public BigDecimal scoreOfDistance(BigDecimal distance) {
        return distance.multiply(distance);
    }

    @Override
    public BigDecimal distance(BigDecimal score, Rounding rounding) {
        return rounding.squareRootOfQuotient(score, BigDecimal.ONE);
    }
}
