package io.millrace.job;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** How the manual says that computed numbers are printed. Decimals below 0 stand for no {@code --round}. */
final class Printed {
    /** Far more digits than any trial's numbers have. */
    static final MathContext AMPLE = new MathContext(400);

    private Printed() {}

    static String exact(BigDecimal value, int decimals) {
        return (decimals < 0 ? value.stripTrailingZeros() : value.setScale(decimals, RoundingMode.HALF_UP))
                .toPlainString();
    }

    static String inexact(BigDecimal value, int decimals) {
        MathContext digits = new MathContext(Math.max(15, value.precision() - value.scale()), RoundingMode.HALF_UP);
        return exact(decimals < 0 ? value.round(digits) : value, decimals);
    }

    static String root(BigDecimal square, int decimals) {
        return inexact(new BigDecimal(square.movePointRight(400).toBigInteger().sqrt(), 200), decimals);
    }
}
