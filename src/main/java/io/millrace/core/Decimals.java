package io.millrace.core;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An array of exact decimals, any of which may be missing. A value is a {@code long} and a scale of 0 to 60 where that
 * fits, and a {@link BigDecimal} where it does not.
 */
public final class Decimals {
    /** Enough for the 17 digits of a printed {@code double} down to 1e-43. */
    public static final int LARGEST_SCALE = 60;

    private static final double[] DIVISORS = IntStream.rangeClosed(0, LARGEST_SCALE)
            .mapToDouble(scale -> Math.pow(10, scale))
            .toArray();
    private static final byte WIDE = -1;
    private static final byte MISSING = -2;

    private long[] unscaled = new long[0];
    private byte[] scales = new byte[0];
    private @Nullable BigDecimal[] wide = new BigDecimal[0];

    public Decimals(int capacity) {
        ensureCapacity(capacity);
    }

    public static Decimals of(BigDecimal value) {
        Decimals single = new Decimals(1);
        single.set(0, value);
        return single;
    }

    /** New places are missing. */
    public void ensureCapacity(int capacity) {
        int old = scales.length;
        if (capacity > old) {
            unscaled = Arrays.copyOf(unscaled, Math.max(capacity, 2 * old));
            scales = Arrays.copyOf(scales, unscaled.length);
            Arrays.fill(scales, old, scales.length, MISSING);
        }
    }

    /** Makes the first values missing. */
    public void clear(int count) {
        Arrays.fill(scales, 0, count, MISSING);
    }

    public boolean isMissing(int index) {
        return scales[index] == MISSING;
    }

    /** Whether {@link #unscaled} and {@link #scale} describe the value. */
    public boolean isNarrow(int index) {
        return scales[index] >= 0;
    }

    public long unscaled(int index) {
        return unscaled[index];
    }

    public int scale(int index) {
        return scales[index];
    }

    public BigDecimal get(int index) {
        return isNarrow(index)
                ? BigDecimal.valueOf(unscaled[index], scales[index])
                : Objects.requireNonNull(wide[index]);
    }

    /** The value to within a few roundings. */
    public double approximate(int index) {
        return isNarrow(index)
                ? (double) unscaled[index] / DIVISORS[scales[index]]
                : get(index).doubleValue();
    }

    public void setMissing(int index) {
        scales[index] = MISSING;
    }

    public void set(int index, long unscaledValue, int scale) {
        unscaled[index] = unscaledValue;
        scales[index] = (byte) scale;
    }

    /** Multiplies a value that is narrow by a power of ten, unless it would then not be, and says whether it did. */
    public boolean tryMovePoint(int index, long exponent) {
        long scale = scales[index] - exponent;
        if (scale > LARGEST_SCALE || scale < -Powers.LARGEST) {
            return false;
        }
        long factor = Powers.ofTen((int) Math.max(0, -scale));
        boolean fits = Powers.productFits(unscaled[index], factor);
        if (fits) {
            set(index, unscaled[index] * factor, (int) Math.max(0, scale));
        }
        return fits;
    }

    public void set(int index, BigDecimal value) {
        BigDecimal plain = value.scale() < 0 && value.scale() > -Powers.LARGEST ? value.setScale(0) : value;
        if (plain.scale() >= 0
                && plain.scale() <= LARGEST_SCALE
                && plain.unscaledValue().bitLength() < Long.SIZE) {
            set(index, plain.unscaledValue().longValue(), plain.scale());
            return;
        }
        if (index >= wide.length) {
            wide = Arrays.copyOf(wide, scales.length);
        }
        wide[index] = value;
        scales[index] = WIDE;
    }

    public void set(int index, Decimals source, int sourceIndex) {
        if (source.scales[sourceIndex] == WIDE) {
            set(index, source.get(sourceIndex));
        } else {
            set(index, source.unscaled[sourceIndex], source.scales[sourceIndex]);
        }
    }

    /** Compares two values, neither of them missing. */
    public int compare(int index, Decimals other, int otherIndex) {
        int scale = scales[index];
        int otherScale = other.scales[otherIndex];
        long left = unscaled[index];
        long right = other.unscaled[otherIndex];
        if (scale == otherScale && scale >= 0) {
            return Long.compare(left, right);
        }
        if ((scale | otherScale) < 0 || Math.abs(scale - otherScale) > Powers.LARGEST) {
            return get(index).compareTo(other.get(otherIndex));
        }
        long leftFactor = Powers.ofTen(Math.max(0, otherScale - scale));
        long rightFactor = Powers.ofTen(Math.max(0, scale - otherScale));
        int order = Long.compare(Math.multiplyHigh(left, leftFactor), Math.multiplyHigh(right, rightFactor));
        return order != 0 ? order : Long.compareUnsigned(left * leftFactor, right * rightFactor);
    }

    /** Appends a value in a compact form that has no useful order. */
    public void write(int index, ByteBuilder out) {
        out.append(scales[index]);
        if (isNarrow(index)) {
            out.appendVarying(zigzag(unscaled[index]));
        } else if (!isMissing(index)) {
            byte[] digits = get(index).unscaledValue().toByteArray();
            out.appendVarying(zigzag(get(index).scale()));
            out.appendVarying(digits.length).append(digits);
        }
    }

    /** Takes what {@link #write} appended. */
    public void read(int index, Slice in) {
        byte scale = (byte) in.takeByte();
        if (scale == MISSING) {
            setMissing(index);
        } else if (scale == WIDE) {
            int wideScale = (int) unzigzag(in.takeVarying());
            set(index, new BigDecimal(new BigInteger(in.takeSized(new Slice()).toArray()), wideScale));
        } else {
            set(index, unzigzag(in.takeVarying()), scale);
        }
    }

    private static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }

    private static long unzigzag(long value) {
        return (value >>> 1) ^ -(value & 1);
    }
}
