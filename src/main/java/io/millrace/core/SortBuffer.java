package io.millrace.core;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Collects entries and sorts them in memory.
 *
 * <p>Entries never move. The sort works on one word for each: five bytes of the entry, how many of them are real, and
 * the entry's index. Entries that tie are sorted again on their next five bytes, first of the key and then of the value.
 */
public final class SortBuffer implements EntrySink {
    private static final int INDEX_BITS = 21;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;
    private static final int STEP = 5;
    private static final long STEP_MASK = -1L << (Long.SIZE - STEP * Byte.SIZE);
    private static final int CONTINUES = STEP + 1;
    private static final int LENGTH_MASK = 7;
    private static final int FEW = 6;

    /** What the arrays below cost for each entry. */
    private static final int OVERHEAD = Integer.BYTES + 2 * Long.BYTES;

    private final KeyOrder order;
    private final ByteBuilder data = new ByteBuilder();
    private final WordSorter sorter = new WordSorter(INDEX_BITS);
    private int[] offsets = new int[64];
    private long[] words = new long[0];
    private int size;

    private final Slice key = new Slice();
    private final Slice value = new Slice();
    private final Slice otherKey = new Slice();
    private final Slice otherValue = new Slice();

    public SortBuffer(KeyOrder order) {
        this.order = order;
    }

    @Override
    public void add(Slice key, Slice value) {
        if (size == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * size);
        }
        offsets[size++] = data.end();
        EntryCodec.append(key, value, data);
    }

    public int size() {
        return size;
    }

    /** The bytes that the present entries take, spare capacity aside. */
    public long footprint() {
        return data.length() + (long) size * OVERHEAD;
    }

    /** Whether to sort now, before adding any more. */
    public boolean isFull(long budget) {
        return size > INDEX_MASK || footprint() >= budget;
    }

    public void clear() {
        data.clear();
        size = 0;
    }

    /** The entries in order, valid until the buffer changes. */
    public Entries sorted() {
        if (words.length < size) {
            words = new long[offsets.length];
        }
        for (int index = 0; index < size; index++) {
            words[index] = index;
        }
        if (order.equals(KeyOrder.BYTES)) {
            sort(0, size, false, 0);
        } else {
            long[] sorted = IntStream.range(0, size)
                    .boxed()
                    .sorted(this::compare)
                    .mapToLong(Integer::longValue)
                    .toArray();
            System.arraycopy(sorted, 0, words, 0, size);
        }
        return new Cursor();
    }

    /** Sorts entries known to agree up to {@code depth} bytes into their keys, or into their values. */
    private void sort(int from, int to, boolean inValue, int depth) {
        if (to - from <= FEW) {
            sortByInsertion(from, to);
            return;
        }
        int start = depth + sharedLength(from, to, inValue, depth);
        load(from, to, inValue, start);
        sorter.sort(words, from, to);
        for (int first = from, next; first < to; first = next) {
            next = endOfTie(first, to);
            if (next - first == 1) {
                continue;
            }
            if (((words[first] >>> INDEX_BITS) & LENGTH_MASK) == CONTINUES) {
                sort(first, next, inValue, start + STEP);
            } else if (!inValue) {
                sort(first, next, true, 0);
            }
        }
    }

    private int sharedLength(int from, int to, boolean inValue, int depth) {
        Slice first = otherKey.set(part(words[from], inValue)).skip(depth);
        int shared = first.length();
        for (int at = from + 1; at < to && shared > 0; at++) {
            Slice next = part(words[at], inValue).skip(depth);
            shared = Bytes.commonLength(
                    first.bytes, first.start, next.bytes, next.start, Math.min(shared, next.length()));
        }
        return shared;
    }

    private void load(int from, int to, boolean inValue, int depth) {
        for (int at = from; at < to; at++) {
            Slice rest = part(words[at], inValue).skip(depth);
            long length = Math.min(rest.length(), CONTINUES);
            words[at] = (rest.prefix() & STEP_MASK) | (length << INDEX_BITS) | (words[at] & INDEX_MASK);
        }
    }

    private int endOfTie(int first, int to) {
        int next = first + 1;
        while (next < to && (words[next] ^ words[first]) >>> INDEX_BITS == 0) {
            next++;
        }
        return next;
    }

    private void sortByInsertion(int from, int to) {
        for (int next = from + 1; next < to; next++) {
            long word = words[next];
            int at = next;
            for (; at > from && compare(words[at - 1], word) > 0; at--) {
                words[at] = words[at - 1];
            }
            words[at] = word;
        }
    }

    private Slice part(long word, boolean inValue) {
        EntryCodec.read(data.bytes, offset(word), key, value);
        return inValue ? value : key;
    }

    private int compare(long left, long right) {
        EntryCodec.read(data.bytes, offset(left), key, value);
        EntryCodec.read(data.bytes, offset(right), otherKey, otherValue);
        return order.compare(key, value, otherKey, otherValue);
    }

    private int offset(long word) {
        return offsets[(int) word & INDEX_MASK];
    }

    private final class Cursor implements Entries {
        private static final int AHEAD = 64;

        private final int[] upcoming = new int[AHEAD];
        private int position;

        @SuppressWarnings("unused") // Keeps the JIT compiler from dropping the loads.
        private int touched;

        @Override
        public boolean next() {
            if (position == size) {
                return false;
            }
            if (position % AHEAD == 0) {
                fetchAhead();
            }
            EntryCodec.read(data.bytes, upcoming[position++ % AHEAD], key, value);
            return true;
        }

        /** Sorted order is random order in memory. Touching many entries in one tight loop overlaps their misses. */
        private void fetchAhead() {
            byte[] bytes = data.bytes;
            int sum = 0;
            for (int ahead = 0; ahead < Math.min(AHEAD, size - position); ahead++) {
                int offset = offset(words[position + ahead]);
                upcoming[ahead] = offset;
                sum += bytes[offset] + bytes[offset + Bytes.PADDING / 2];
            }
            touched = sum;
        }

        @Override
        public Slice key() {
            return key;
        }

        @Override
        public Slice value() {
            return value;
        }
    }
}
