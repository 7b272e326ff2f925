package io.millrace.core;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * An array of exact running sums. Each is a scaled integer of two words, which has room for terms of many different scales,
 * and carries into a wide total when it is full.
 */
public final class Sums {
    private static final byte EMPTY = -1;

    /** A term is less than 2^123, so a high word within this cannot overflow in one step. */
    private static final long FULL = 1L << 61;

    private final Decimals carried = new Decimals(0);

    /** The low word of each sum, and then its high word. */
    private long[] words = new long[0];

    private byte[] scales = new byte[0];

    public void ensureCapacity(int capacity) {
        int old = scales.length;
        if (capacity > old) {
            words = Arrays.copyOf(words, 2 * capacity);
            scales = Arrays.copyOf(scales, capacity);
            Arrays.fill(scales, old, capacity, EMPTY);
            carried.ensureCapacity(capacity);
        }
    }

    /** Empties the first sums. */
    public void clear(int count) {
        Arrays.fill(scales, 0, count, EMPTY);
        carried.clear(count);
    }

    /** Adds a value that is not missing. */
    public void add(int index, Decimals values, int valueIndex) {
        if (values.isNarrow(valueIndex)) {
            add(index, values.unscaled(valueIndex), values.scale(valueIndex));
        } else {
            carry(index, values.get(valueIndex));
        }
    }

    /** Adds the square of a value that is not missing. */
    public void addSquare(int index, Decimals values, int valueIndex) {
        long unscaled = values.unscaled(valueIndex);
        int scale = 2 * values.scale(valueIndex);
        if (values.isNarrow(valueIndex) && scale <= Decimals.LARGEST_SCALE && Powers.productFits(unscaled, unscaled)) {
            add(index, unscaled * unscaled, scale);
        } else {
            BigDecimal value = values.get(valueIndex);
            carry(index, value.multiply(value));
        }
    }

    /** It multiplies even by one, since a branch on the scale would be mispredicted among 1.5 and 1.25. */
    private void add(int index, long unscaled, int scale) {
        int lift = scales[index] - scale;
        long high = words[2 * index + 1];
        if (lift < 0 || lift > Powers.LARGEST || high > FULL || high < -FULL) {
            restart(index, unscaled, scale);
            return;
        }
        long factor = Powers.ofTen(lift);
        long term = unscaled * factor;
        long before = words[2 * index];
        long after = before + term;
        long overflow = ((before & term) | ((before | term) & ~after)) >>> 63;
        words[2 * index] = after;
        words[2 * index + 1] = high + Math.multiplyHigh(unscaled, factor) + overflow;
    }

    private void restart(int index, long unscaled, int scale) {
        if (scales[index] != EMPTY) {
            carry(index, running(index));
        }
        words[2 * index] = unscaled;
        words[2 * index + 1] = unscaled >> 63;
        scales[index] = (byte) scale;
    }

    private void carry(int index, BigDecimal value) {
        carried.set(index, plusCarried(index, value));
    }

    private BigDecimal plusCarried(int index, BigDecimal value) {
        return carried.isMissing(index) ? value : carried.get(index).add(value);
    }

    private BigDecimal running(int index) {
        long low = words[2 * index];
        // What the high word holds once the low word is read with a sign.
        long excess = words[2 * index + 1] - (low >> 63);
        return excess == 0
                ? BigDecimal.valueOf(low, scales[index])
                : new BigDecimal(
                        BigInteger.valueOf(excess).shiftLeft(Long.SIZE).add(BigInteger.valueOf(low)), scales[index]);
    }

    /** Sets {@code into} to a sum, which is missing if nothing was added. */
    public void total(int index, Decimals into, int intoIndex) {
        if (scales[index] == EMPTY) {
            into.set(intoIndex, carried, index);
        } else if (carried.isMissing(index) && words[2 * index + 1] == words[2 * index] >> 63) {
            into.set(intoIndex, words[2 * index], scales[index]);
        } else {
            into.set(intoIndex, plusCarried(index, running(index)));
        }
    }
}
