package io.millrace.core;

import java.util.Arrays;

/** A slice that owns its array and grows at the end. */
public final class ByteBuilder extends Slice {
    private static final int LARGEST = Integer.MAX_VALUE - 2 * Bytes.PADDING;

    public ByteBuilder() {
        this(0);
    }

    public ByteBuilder(int capacity) {
        bytes = Bytes.allocate(capacity);
    }

    public ByteBuilder clear() {
        start = 0;
        end = 0;
        return this;
    }

    /** Makes room for {@code count} more bytes, which the caller writes at {@link #end} and then {@link #extend}s to. */
    public byte[] reserve(int count) {
        if (count > bytes.length - Bytes.PADDING - end) {
            grow(count);
        }
        return bytes;
    }

    private void grow(int count) {
        long needed = Math.addExact(end, count);
        bytes = Arrays.copyOf(bytes, (int) Math.max(needed, Math.min(2L * end, LARGEST)) + Bytes.PADDING);
    }

    public ByteBuilder extend(int count) {
        end += count;
        return this;
    }

    public ByteBuilder append(int value) {
        reserve(1)[end++] = (byte) value;
        return this;
    }

    public ByteBuilder append(Slice slice) {
        return append(slice.bytes, slice.start, slice.end);
    }

    /** Appends a range of a padded array. */
    public ByteBuilder append(byte[] source, int from, int to) {
        Bytes.copy(source, from, reserve(to - from), end, to - from);
        return extend(to - from);
    }

    public ByteBuilder append(byte[] source) {
        System.arraycopy(source, 0, reserve(source.length), end, source.length);
        return extend(source.length);
    }

    /** Appends the length, then the bytes. */
    public ByteBuilder appendSized(Slice slice) {
        return appendVarying(slice.length()).append(slice);
    }

    /** Appends an unsigned number, seven bits a byte, lowest first. */
    public ByteBuilder appendVarying(long value) {
        byte[] target = reserve(10);
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            target[end++] = (byte) (rest | 0x80);
        }
        target[end++] = (byte) rest;
        return this;
    }

    /** Appends the low {@code count} bytes, highest first, so that the bytes order as unsigned numbers do. */
    public ByteBuilder appendBigEndian(long value, int count) {
        Bytes.setWord(reserve(count), end, Long.reverseBytes(value << (Long.SIZE - count * Byte.SIZE)));
        return extend(count);
    }

    /** Appends the decimal digits of a number that is not negative. */
    public ByteBuilder appendDigits(long value) {
        int count = Math.max(1, Powers.digits(value));
        byte[] target = reserve(count);
        long rest = value;
        for (int at = end + count - 1; at >= end; at--, rest /= 10) {
            target[at] = (byte) ('0' + rest % 10);
        }
        return extend(count);
    }

    /** Flips every bit from array index {@code from} on, which reverses the order of self-delimiting keys. */
    public ByteBuilder invertFrom(int from) {
        for (int at = from; at < end; at += Long.BYTES) {
            Bytes.setWord(bytes, at, ~Bytes.word(bytes, at));
        }
        return this;
    }
}
