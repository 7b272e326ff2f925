package io.millrace.core;

import java.util.Arrays;

/**
 * A batch of byte ranges in one array: a column of fields, or the keys of some rows. Working a batch at a time keeps
 * each loop small, and lets the processor overlap the cache misses of many rows.
 */
public final class Slices {
    public static final int CAPACITY = 1024;

    final int[] starts = new int[CAPACITY];
    final int[] ends = new int[CAPACITY];

    private final ByteBuilder own = new ByteBuilder();
    private final Slice view = new Slice();
    private byte[] bytes = own.bytes();
    private int size;

    /** Starts a batch of ranges in somebody else's array, each of which the caller then {@link #set}s. */
    public Slices borrow(byte[] bytes, int size) {
        this.bytes = bytes;
        this.size = size;
        return this;
    }

    public void set(int index, int start, int end) {
        starts[index] = start;
        ends[index] = end;
    }

    /** Makes this a batch of empty ranges. */
    public Slices empties(int count) {
        Arrays.fill(starts, 0, count, 0);
        Arrays.fill(ends, 0, count, 0);
        return borrow(own.bytes(), count);
    }

    /** Starts a batch that holds its own bytes: append each value to the builder returned, then {@link #endValue}. */
    public ByteBuilder build() {
        size = 0;
        return own.clear();
    }

    public void endValue() {
        if (bytes != own.bytes) {
            bytes = own.bytes;
        }
        set(size, size == 0 ? 0 : ends[size - 1], own.end());
        size++;
    }

    /** Narrows each range that both starts and ends with a byte to what lies between the two. */
    public void strip(int enclosing) {
        for (int index = 0; index < size; index++) {
            if (ends[index] - starts[index] >= 2
                    && bytes[starts[index]] == enclosing
                    && bytes[ends[index] - 1] == enclosing) {
                starts[index]++;
                ends[index]--;
            }
        }
    }

    public int size() {
        return size;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int start(int index) {
        return starts[index];
    }

    public int end(int index) {
        return ends[index];
    }

    /** Valid until the next call. */
    public Slice get(int index) {
        return view.set(bytes, starts[index], ends[index]);
    }
}
