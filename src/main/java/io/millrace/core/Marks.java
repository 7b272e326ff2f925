package io.millrace.core;

/**
 * Marks the bytes of some kind in a window of text, and lists their places.
 */
public final class Marks {
    /** The most bytes that are marked at a time. */
    public static final int WINDOW = 2048;

    /** The bytes that one word of marks stands for. */
    public static final int STRIDE = Long.SIZE;

    private final Kind kind;
    private final long[] groups = new long[WINDOW / Long.BYTES];
    private final int[] places = new int[WINDOW + STRIDE];
    private int window;
    private int length;

    /** Tests for a kind of byte. With no branch in its loop, the JIT compiler makes vector instructions of it. */
    @FunctionalInterface
    public interface Kind {
        /** Turns each of {@code count} words of text into a group of eight bits, as {@link Bytes#pack} gives them. */
        void mark(byte[] bytes, int from, int count, long[] groups);
    }

    public Marks(Kind kind) {
        this.kind = kind;
    }

    /** Marks the window that starts at {@code from}, and returns its length. */
    public int mark(byte[] bytes, int from, int to) {
        window = from;
        length = Math.min(WINDOW, to - from);
        kind.mark(bytes, from, (length + Long.BYTES - 1) >>> 3, groups);
        return length;
    }

    /** A bit for each byte of the stride at an offset in the window, and none beyond the window's length. */
    public long at(int offset) {
        int first = offset >>> 3;
        long marks = 0;
        for (int group = 0; group < STRIDE / Long.BYTES; group++) {
            marks |= groups[first + group] << (group * Byte.SIZE);
        }
        return length - offset < STRIDE ? marks & ((1L << (length - offset)) - 1) : marks;
    }

    /** Lists the place of each of the window's marks in {@link #places}, and returns their number. */
    public int listAll() {
        int count = 0;
        for (int offset = 0; offset < length; offset += STRIDE) {
            count = list(at(offset), window + offset, places, count);
        }
        return count;
    }

    /** The same array for every window. */
    public int[] places() {
        return places;
    }

    /**
     * Adds the places of a stride's marks to a list, and returns its new length. It writes eight at a time, wanted or not,
     * so that the loop's end is seldom mispredicted; the list needs that much room to spare.
     */
    public static int list(long marks, int base, int[] places, int count) {
        int total = count + Long.bitCount(marks);
        long rest = marks;
        for (int at = count; at < total; at += Byte.SIZE) {
            for (int step = 0; step < Byte.SIZE; step++) {
                places[at + step] = base + Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
            }
        }
        return total;
    }
}
