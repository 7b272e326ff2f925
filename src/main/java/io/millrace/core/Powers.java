package io.millrace.core;

/** The powers of ten that fit a {@code long}. */
public final class Powers {
    public static final int LARGEST = 18;

    private static final long[] OF_TEN = new long[LARGEST + 1];

    static {
        OF_TEN[0] = 1;
        for (int exponent = 1; exponent <= LARGEST; exponent++) {
            OF_TEN[exponent] = OF_TEN[exponent - 1] * 10;
        }
    }

    private Powers() {}

    public static long ofTen(int exponent) {
        return OF_TEN[exponent];
    }

    /** The number of decimal digits in a value that is not negative; none in zero. */
    public static int digits(long value) {
        // 1233 / 4096 is just under log10(2).
        int estimate = ((Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233) >>> 12;
        return estimate + (int) ((OF_TEN[estimate] - 1 - value) >>> 63);
    }

    /** Whether the product fits a {@code long}. */
    static boolean productFits(long left, long right) {
        return Math.multiplyHigh(left, right) == (left * right) >> 63;
    }
}
