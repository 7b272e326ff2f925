package io.millrace.core;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Encodes numbers so that byte order is numeric order, and equal numbers have equal bytes. This is a stored format.
 *
 * <p>A positive number is a head byte that holds its decimal exponent (or says that two more bytes do), then its first
 * 18 digits as a word whose lowest bit says that more follow, then those digits and a zero. A negative number is its
 * magnitude with every bit flipped. Zero and a missing number are a head byte alone; missing comes last either way.
 */
public final class NumberKeys {
    private static final int ZERO = 0x80;
    private static final int TINY = 0x82;
    private static final int UNIT = 0xC0;
    private static final int HUGE = 0xFD;
    private static final int MISSING = 0xFF;
    private static final int LARGEST_SHORT_EXPONENT = 60;
    private static final int LONG_EXPONENT_BIAS = 0x8000;
    private static final int WORD_DIGITS = Powers.LARGEST;

    private static final int FLAG_BITS = 4;

    private NumberKeys() {}

    /** A descending key is the key of the negated number. */
    public static void append(Decimals numbers, int index, boolean descending, ByteBuilder out) {
        if (numbers.isNarrow(index) && magnitude(numbers.unscaled(index)) > 0) {
            append(descending ? -numbers.unscaled(index) : numbers.unscaled(index), numbers.scale(index), out);
        } else if (numbers.isMissing(index)) {
            out.append(MISSING);
        } else if (numbers.isNarrow(index) && numbers.unscaled(index) == 0) {
            out.append(ZERO);
        } else {
            append(descending ? numbers.get(index).negate() : numbers.get(index), out);
        }
    }

    private static void append(long unscaled, int scale, ByteBuilder out) {
        int flip = (int) (unscaled >> 63);
        long magnitude = magnitude(unscaled);
        int digits = Powers.digits(magnitude);
        int lastDigit = digits > WORD_DIGITS ? (int) (magnitude % 10) : 0;
        long word = digits > WORD_DIGITS ? magnitude / 10 : magnitude * Powers.ofTen(WORD_DIGITS - digits);
        byte[] bytes = out.reserve(1 + Long.BYTES);
        int at = out.end;
        out.end = at + 1 + Long.BYTES;
        bytes[at] = (byte) ((UNIT + digits - scale) ^ flip);
        Bytes.setWord(bytes, at + 1, Long.reverseBytes(((word << FLAG_BITS) | Math.min(lastDigit, 1)) ^ flip));
        if (lastDigit > 0) {
            out.append(('0' + lastDigit) ^ flip).append(flip);
        }
    }

    /** Without a branch, which signs would mispredict. */
    private static long magnitude(long value) {
        return (value ^ (value >> 63)) - (value >> 63);
    }

    public static void append(BigDecimal number, ByteBuilder out) {
        if (number.signum() == 0) {
            out.append(ZERO);
            return;
        }
        int start = out.end();
        int exponent = number.precision() - number.scale();
        if (Math.abs(exponent) <= LARGEST_SHORT_EXPONENT) {
            out.append(UNIT + exponent);
        } else {
            out.append(exponent < 0 ? TINY : HUGE).appendBigEndian(LONG_EXPONENT_BIAS + (long) exponent, 2);
        }
        String digits = number.stripTrailingZeros().unscaledValue().abs().toString();
        int leading = Math.min(digits.length(), WORD_DIGITS);
        long word = Long.parseLong(digits, 0, leading, 10) * Powers.ofTen(WORD_DIGITS - leading);
        boolean more = digits.length() > leading;
        out.appendBigEndian((word << FLAG_BITS) | (more ? 1 : 0), Long.BYTES);
        if (more) {
            digits.chars().skip(leading).forEach(out::append);
            out.append(0);
        }
        if (number.signum() < 0) {
            out.invertFrom(start);
        }
    }

    /** Whether the key at the front is that of a missing number. */
    public static boolean isMissing(Slice in) {
        return in.byteAt(0) == (byte) MISSING;
    }

    /** Moves past a key. */
    public static Slice skip(Slice in) {
        int head = in.takeByte();
        if (head != ZERO && head != MISSING) {
            int flip = head < ZERO ? 0xFF : 0;
            in.skip((isLong(head ^ flip) ? 2 : 0) + Long.BYTES - 1);
            if (((in.takeByte() ^ flip) & 1) != 0) {
                in.start = Bytes.indexOf(in.bytes, in.start, in.end, flip) + 1;
            }
        }
        return in;
    }

    /** Takes the ascending key of a number that is not missing, and returns that without trailing zeros. */
    public static BigDecimal take(Slice in) {
        int head = in.takeByte();
        if (head == ZERO) {
            return BigDecimal.ZERO;
        }
        int flip = head < ZERO ? -1 : 0;
        head = (head ^ flip) & 0xFF;
        int exponent = isLong(head) ? (((int) in.takeBigEndian(2) ^ flip) & 0xFFFF) - LONG_EXPONENT_BIAS : head - UNIT;
        long word = in.takeBigEndian(Long.BYTES) ^ flip;
        BigDecimal magnitude =
                BigDecimal.valueOf(word >>> FLAG_BITS, WORD_DIGITS - exponent).stripTrailingZeros();
        if ((word & 1) != 0) {
            StringBuilder digits = new StringBuilder().append(word >>> FLAG_BITS);
            for (int digit; (digit = (in.takeByte() ^ flip) & 0xFF) != 0; ) {
                digits.append((char) digit);
            }
            magnitude = new BigDecimal(new BigInteger(digits.toString()), digits.length() - exponent);
        }
        return flip == 0 ? magnitude : magnitude.negate();
    }

    private static boolean isLong(int positiveHead) {
        return positiveHead == TINY || positiveHead == HUGE;
    }
}
