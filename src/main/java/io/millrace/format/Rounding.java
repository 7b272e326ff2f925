package io.millrace.format;

import io.millrace.core.MillraceException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * How computed numbers are shortened for printing. Each is rounded once, from its exact value, with ties away from zero.
 *
 * @param decimals how many to print, or -1 for no trailing zeros and, where a value is not exact, 15 significant digits
 */
public record Rounding(int decimals) implements Serializable {
    public static final Rounding DEFAULT = new Rounding(-1);

    private static final int MOST_DECIMALS = 2000;
    private static final MathContext SIGNIFICANT = new MathContext(15, RoundingMode.HALF_UP);

    public static Rounding toDecimals(int decimals) {
        if (decimals < 0 || decimals > MOST_DECIMALS) {
            throw MillraceException.wrongCall("--round takes 0 to " + MOST_DECIMALS + " decimals, not " + decimals);
        }
        return new Rounding(decimals);
    }

    /** For a sum, a minimum and the like, which keep all their digits by default. */
    public BigDecimal exact(BigDecimal value) {
        return decimals < 0 ? value.stripTrailingZeros() : value.setScale(decimals, RoundingMode.HALF_UP);
    }

    public BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        if (decimals >= 0) {
            return dividend.divide(divisor, decimals, RoundingMode.HALF_UP);
        }
        BigDecimal quotient = dividend.divide(divisor, SIGNIFICANT);
        return (quotient.scale() < 0 ? dividend.divide(divisor, 0, RoundingMode.HALF_UP) : quotient)
                .stripTrailingZeros();
    }

    public BigDecimal squareRootOfQuotient(BigDecimal dividend, BigDecimal divisor) {
        int magnitude = ((dividend.precision() - dividend.scale()) - (divisor.precision() - divisor.scale())) / 2;
        // Cutting the root off at least one digit past the last one printed cannot change how it rounds half up.
        int scale = Math.max(decimals < 0 ? SIGNIFICANT.getPrecision() + 2 - magnitude : decimals, 0) + 1;
        BigDecimal square = dividend.divide(divisor, 2 * scale, RoundingMode.DOWN);
        return quotient(new BigDecimal(square.unscaledValue().sqrt(), scale), BigDecimal.ONE);
    }
}
