package io.millrace.core;

/**
 * Marks the bytes of some kind in a window of text, and lists their places.
 *
 * <p>A kind is tested for in a loop of its own, which does nothing but turn each word of the text into eight bits of
 * {@link #groups}. With no branch in it, the JIT compiler makes vector instructions of such a loop.
 */
public final class Marks {
    /** The most bytes that are marked at a time. */
    public static final int WINDOW = 2048;

    /** The bytes that one word of marks stands for. */
    public static final int STRIDE = Long.SIZE;

    private final long[] groups = new long[WINDOW / Long.BYTES];

    /** How many groups a window of this length has. */
    public static int groupsIn(int length) {
        return (length + Long.BYTES - 1) >>> 3;
    }

    /** Where the caller leaves the marks of each eight bytes, as {@link Bytes#pack} gives them. */
    public long[] groups() {
        return groups;
    }

    /** A bit for each byte of the stride at an offset in the window, and none beyond the window's length. */
    public long at(int offset, int length) {
        int first = offset >>> 3;
        long marks = 0;
        for (int group = 0; group < STRIDE / Long.BYTES; group++) {
            marks |= groups[first + group] << (group * Byte.SIZE);
        }
        return length - offset < STRIDE ? marks & ((1L << (length - offset)) - 1) : marks;
    }

    /** Lists the place of every mark, given the window's own, and returns their number. See {@link #list}. */
    public int listAll(int window, int length, int[] places) {
        int count = 0;
        for (int offset = 0; offset < length; offset += STRIDE) {
            count = list(at(offset, length), window + offset, places, count);
        }
        return count;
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
