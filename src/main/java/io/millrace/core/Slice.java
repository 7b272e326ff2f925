package io.millrace.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A movable view of part of a padded array. Whoever hands out a slice owns it and moves it on the next call, so copy
 * what must last. The {@code take} methods read from the front and shorten the view.
 */
public class Slice {
    private static final byte[] NOTHING = Bytes.allocate(0);

    byte[] bytes = NOTHING;
    int start;
    int end;

    /** A slice over its own copy of the content. */
    public static Slice copyOf(byte[] content) {
        return new Slice().set(Arrays.copyOf(content, content.length + Bytes.PADDING), 0, content.length);
    }

    public final Slice set(byte[] bytes, int start, int end) {
        // Storing a reference costs a write barrier, and the array seldom changes.
        if (this.bytes != bytes) {
            this.bytes = bytes;
        }
        this.start = start;
        this.end = end;
        return this;
    }

    public final Slice set(Slice other) {
        return set(other.bytes, other.start, other.end);
    }

    public final byte[] bytes() {
        return bytes;
    }

    public final int start() {
        return start;
    }

    public final int end() {
        return end;
    }

    public final int length() {
        return end - start;
    }

    public final boolean isEmpty() {
        return start == end;
    }

    public final byte byteAt(int index) {
        return bytes[start + index];
    }

    /** See {@link Bytes#prefix}. */
    public final long prefix() {
        return Bytes.prefix(bytes, start, end);
    }

    public final int compareBytes(Slice other) {
        return Bytes.compare(bytes, start, end, other.bytes, other.start, other.end);
    }

    public final boolean hasSameBytes(Slice other) {
        return length() == other.length() && startsWith(other);
    }

    public final boolean startsWith(Slice other) {
        int length = other.length();
        return length <= length() && Bytes.commonLength(bytes, start, other.bytes, other.start, length) == length;
    }

    /** Tries eight places at a time, comparing in full only where the first and the last byte both match. */
    public final boolean contains(Slice other) {
        int last = other.length() - 1;
        if (last < 0) {
            return true;
        }
        long firstPattern = Bytes.repeat(other.byteAt(0));
        long lastPattern = Bytes.repeat(other.byteAt(last));
        for (int base = start; base + last < end; base += Long.BYTES) {
            long differences =
                    (Bytes.word(bytes, base) ^ firstPattern) | (Bytes.word(bytes, base + last) ^ lastPattern);
            for (long found = Bytes.zeros(differences); found != 0; found &= found - 1) {
                int at = base + Bytes.firstMarked(found);
                if (at + last < end && Bytes.commonLength(bytes, at, other.bytes, other.start, last) == last) {
                    return true;
                }
            }
        }
        return false;
    }

    public final Slice skip(int count) {
        start += count;
        return this;
    }

    /** Keeps the first {@code length} bytes. */
    public final Slice truncate(int length) {
        end = start + length;
        return this;
    }

    public final int takeByte() {
        return bytes[start++] & 0xFF;
    }

    /** Reads what {@link ByteBuilder#appendVarying} wrote. */
    public final long takeVarying() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[start++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    /** Reads what {@link ByteBuilder#appendBigEndian} wrote. */
    public final long takeBigEndian(int count) {
        long value = Long.reverseBytes(Bytes.word(bytes, start)) >>> (Long.SIZE - count * Byte.SIZE);
        start += count;
        return value;
    }

    /** Reads what {@link ByteBuilder#appendSized} wrote, and points {@code into} at it. */
    public final Slice takeSized(Slice into) {
        int length = (int) takeVarying();
        into.set(bytes, start, start + length);
        start += length;
        return into;
    }

    public final byte[] toArray() {
        return Arrays.copyOfRange(bytes, start, end);
    }

    @Override
    public final String toString() {
        return new String(bytes, start, length(), UTF_8);
    }
}
