package io.millrace.core;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads and searches byte arrays eight bytes at a time.
 *
 * <p>Every array that holds rows or entries has {@link #PADDING} spare bytes after its content, so a loop may read
 * whole words past the end and ignore what it finds there.
 */
public final class Bytes {
    public static final int PADDING = 64;
    public static final long HIGH_BITS = 0x8080808080808080L;
    public static final long LOW_BITS = ~HIGH_BITS;

    /** So many bytes have fewer words than a byte can count. */
    private static final int STRETCH = 224 * Long.BYTES;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    public static byte[] allocate(int length) {
        return new byte[length + PADDING];
    }

    /** Eight bytes, the first one lowest. */
    public static long word(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at);
    }

    public static void setWord(byte[] bytes, int at, long word) {
        WORDS.set(bytes, at, word);
    }

    /** Copies between padded arrays, and may overwrite a few bytes past the end. Words beat the JDK's call on short runs. */
    public static void copy(byte[] source, int from, byte[] target, int to, int length) {
        if (length <= 4 * Long.BYTES) {
            long first = word(source, from);
            long second = word(source, from + Long.BYTES);
            long third = word(source, from + 2 * Long.BYTES);
            long fourth = word(source, from + 3 * Long.BYTES);
            setWord(target, to, first);
            setWord(target, to + Long.BYTES, second);
            setWord(target, to + 2 * Long.BYTES, third);
            setWord(target, to + 3 * Long.BYTES, fourth);
        } else {
            System.arraycopy(source, from, target, to, length);
        }
    }

    /** Up to eight bytes, zero-filled, as an unsigned number that orders as the bytes do. */
    public static long prefix(byte[] bytes, int start, int end) {
        return Long.reverseBytes(word(bytes, start) & firstBytes(Math.min(end - start, Long.BYTES)));
    }

    /** A mask for the first {@code count} bytes of a word, 0 to 8. */
    public static long firstBytes(int count) {
        // In two steps, since a shift by 64 is a shift by 0.
        int half = count << 2;
        return ~(-1L << half << half);
    }

    public static long repeat(int value) {
        return (value & 0xFFL) * 0x0101010101010101L;
    }

    /** The high bit of each byte that is zero. */
    public static long zeros(long word) {
        return ~(((word & LOW_BITS) + LOW_BITS) | word) & HIGH_BITS;
    }

    /** The high bit of each byte that is less than {@code limit}, which is at most 128. */
    public static long below(long word, int limit) {
        return ~(((word & LOW_BITS) + repeat(0x80 - limit)) | word) & HIGH_BITS;
    }

    /** Packs the eight high bits of a word, which has no others set, into one byte. */
    public static long pack(long highBits) {
        return (highBits * 0x0002040810204081L) >>> 56;
    }

    /** The first place of {@code wanted}, or {@code end}. */
    public static int indexOf(byte[] bytes, int start, int end, int wanted) {
        long pattern = repeat(wanted);
        for (int at = start; at < end; at += Long.BYTES) {
            long found = zeros(word(bytes, at) ^ pattern);
            if (found != 0) {
                return Math.min(end, at + firstMarked(found));
            }
        }
        return end;
    }

    /** As {@link #indexOf}, for a byte that is seldom there: past the first stretch, it rules out a whole one at a time. */
    public static int indexOfRare(byte[] bytes, int start, int end, int wanted) {
        int at = end - start > STRETCH ? start + STRETCH : end;
        int near = indexOf(bytes, start, at, wanted);
        if (near < at) {
            return near;
        }
        while (end - at >= STRETCH && countInWords(bytes, at, STRETCH / Long.BYTES, repeat(wanted)) == 0) {
            at += STRETCH;
        }
        return indexOf(bytes, at, end, wanted);
    }

    /** How often a byte occurs. */
    public static int count(byte[] bytes, int start, int end, int wanted) {
        int count = 0;
        int at = start;
        for (int words; (words = Math.min(end - at, STRETCH) / Long.BYTES) > 0; at += words * Long.BYTES) {
            count += countInWords(bytes, at, words, repeat(wanted));
        }
        return count + Long.bitCount(zeros(word(bytes, at) ^ repeat(wanted)) & firstBytes(end - at));
    }

    /** Each byte of the sum counts its own place in the words. The JIT compiler makes vector instructions of the loop. */
    private static int countInWords(byte[] bytes, int start, int words, long pattern) {
        long sum = 0;
        for (int index = 0; index < words; index++) {
            sum += zeros(word(bytes, start + index * Long.BYTES) ^ pattern) >>> 7;
        }
        long pairs = (sum & 0x00FF00FF00FF00FFL) + ((sum >>> Byte.SIZE) & 0x00FF00FF00FF00FFL);
        return (int) ((pairs * 0x0001000100010001L) >>> 48);
    }

    /** The first place of either byte, or {@code end}. */
    public static int indexOfEither(byte[] bytes, int start, int end, int one, int other) {
        long onePattern = repeat(one);
        long otherPattern = repeat(other);
        for (int at = start; at < end; at += Long.BYTES) {
            long word = word(bytes, at);
            long found = zeros(word ^ onePattern) | zeros(word ^ otherPattern);
            if (found != 0) {
                return Math.min(end, at + firstMarked(found));
            }
        }
        return end;
    }

    /** The first place of a byte outside ASCII, or {@code end}. */
    public static int indexOfNonAscii(byte[] bytes, int start, int end) {
        for (int at = start; at < end; at += Long.BYTES) {
            long found = word(bytes, at) & HIGH_BITS;
            if (found != 0) {
                return Math.min(end, at + firstMarked(found));
            }
        }
        return end;
    }

    /** Compares two ranges as unsigned bytes. Short keys are the rule, and words beat the JDK's call for them. */
    public static int compare(byte[] left, int leftStart, int leftEnd, byte[] right, int rightStart, int rightEnd) {
        int length = Math.min(leftEnd - leftStart, rightEnd - rightStart);
        int same = commonLength(left, leftStart, right, rightStart, length);
        return same < length
                ? Byte.compareUnsigned(left[leftStart + same], right[rightStart + same])
                : (leftEnd - leftStart) - (rightEnd - rightStart);
    }

    /** How many leading bytes are equal, {@code limit} at most. */
    public static int commonLength(byte[] left, int leftStart, byte[] right, int rightStart, int limit) {
        for (int offset = 0; offset < limit; offset += Long.BYTES) {
            long difference = word(left, leftStart + offset) ^ word(right, rightStart + offset);
            if (difference != 0) {
                return Math.min(limit, offset + firstMarked(difference));
            }
        }
        return limit;
    }

    /** The index of a word's first byte that is not zero. */
    public static int firstMarked(long word) {
        return Long.numberOfTrailingZeros(word) >>> 3;
    }
}
