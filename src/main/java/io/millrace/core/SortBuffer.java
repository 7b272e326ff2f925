package io.millrace.core;

import java.util.Arrays;
import java.util.Iterator;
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
    private static final int ALL_EQUAL = -1;
    private static final int FEW = 6;
    private static final int BATCH = 128;

    /** So many entries stay in the cache once they have been read. */
    private static final int CACHED = 4096;

    /** What the arrays below cost for each entry. */
    private static final int OVERHEAD = Integer.BYTES + 2 * Long.BYTES;

    private final KeyOrder order;
    private final ByteBuilder data = new ByteBuilder();
    private final ByteBuilder block = new ByteBuilder();
    private final WordSorter sorter = new WordSorter(INDEX_BITS);
    private int[] offsets = new int[64];
    private long[] words = new long[0];
    private int size;

    // The batch that was located last.
    private final int[] starts = new int[BATCH];
    private final int[] ends = new int[BATCH];

    @SuppressWarnings("unused") // Keeps the JIT compiler from dropping the loads.
    private int touched;

    private final Slice key = new Slice();
    private final Slice value = new Slice();
    private final Slice otherKey = new Slice();
    private final Slice otherValue = new Slice();

    public SortBuffer(KeyOrder order) {
        this.order = order;
    }

    @Override
    public void add(Slice key, Slice value) {
        if (size + 1 == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        }
        EntryCodec.append(key, value, data);
        offsets[++size] = data.end;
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
        return new RunReader(sortedBlocks());
    }

    /** The entries in order as the blocks of a run, each valid until the next. */
    Iterator<Slice> sortedBlocks() {
        if (words.length < size) {
            words = new long[offsets.length];
        }
        for (int index = 0; index < size; index++) {
            words[index] = index;
        }
        if (order.equals(KeyOrder.BYTES)) {
            return new Gatherer(
                    size == 0 ? 0 : sortOneStep(0, size, false, Math.max(0, sharedLength(0, size, false, 0))), 0);
        }
        long[] sorted = IntStream.range(0, size)
                .boxed()
                .sorted(this::compare)
                .mapToLong(Integer::longValue)
                .toArray();
        System.arraycopy(sorted, 0, words, 0, size);
        return new Gatherer(0, size);
    }

    /** Sorts entries known to agree up to {@code depth} bytes into their keys, or into their values. */
    private void sort(int from, int to, boolean inValue, int depth) {
        if (to - from <= FEW) {
            sortByInsertion(from, to);
            return;
        }
        int shared = sharedLength(from, to, inValue, depth);
        if (shared == ALL_EQUAL) {
            if (!inValue) {
                sort(from, to, true, 0);
            }
            return;
        }
        int sortedDepth = sortOneStep(from, to, inValue, depth + shared);
        for (int at = from; at < to; ) {
            if (to - from > CACHED) {
                fetch(at, Math.min(BATCH, to - at));
            }
            at = breakTies(at, Math.min(at + BATCH, to), to, inValue, sortedDepth);
        }
    }

    /** Sorts by the five bytes from a depth on, and returns the depth after them. */
    private int sortOneStep(int from, int to, boolean inValue, int start) {
        for (int at = from; at < to; at += BATCH) {
            if (to - from > BATCH && to - from < size) {
                fetch(at, Math.min(BATCH, to - at));
            }
            load(at, Math.min(at + BATCH, to), inValue, start);
        }
        sorter.sort(words, from, to);
        return start + STEP;
    }

    /** Sorts each stretch of equal words that starts before {@code limit}, and returns where the last one ends. */
    private int breakTies(int from, int limit, int to, boolean inValue, int depth) {
        int first = from;
        while (first < limit) {
            int next = endOfTie(first, to);
            if (next - first > 1) {
                if (((words[first] >>> INDEX_BITS) & LENGTH_MASK) == CONTINUES) {
                    sort(first, next, inValue, depth);
                } else if (!inValue) {
                    sort(first, next, true, 0);
                }
            }
            first = next;
        }
        return first;
    }

    /** Sorted order is random order in memory. Touching a batch of entries in tight loops overlaps the cache misses. */
    private void fetch(int from, int count) {
        locate(from, count);
        byte[] bytes = data.bytes;
        int sum = 0;
        for (int ahead = 0; ahead < count; ahead++) {
            sum += bytes[starts[ahead]] + bytes[ends[ahead] - 1];
        }
        touched = sum;
    }

    private void locate(int from, int count) {
        for (int ahead = 0; ahead < count; ahead++) {
            int index = (int) words[from + ahead] & INDEX_MASK;
            starts[ahead] = offsets[index];
            ends[ahead] = offsets[index + 1];
        }
    }

    /** How many bytes from a depth on the entries have in common, or {@link #ALL_EQUAL}. */
    private int sharedLength(int from, int to, boolean inValue, int depth) {
        Slice first = otherKey.set(part(words[from], inValue)).skip(depth);
        int shared = first.length();
        int longest = shared;
        for (int at = from + 1; at < to && (shared > 0 || longest == 0); at++) {
            if (to - from > BATCH && (at - from) % BATCH == 1) {
                fetch(at, Math.min(BATCH, to - at));
            }
            Slice next = part(words[at], inValue).skip(depth);
            longest = Math.max(longest, next.length());
            shared = Bytes.commonLength(
                    first.bytes, first.start, next.bytes, next.start, Math.min(shared, next.length()));
        }
        return shared == longest ? ALL_EQUAL : shared;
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

    /** Copies the entries into blocks. It breaks the first step's ties as it goes, while their entries are in the cache. */
    private final class Gatherer implements Iterator<Slice> {
        private final int depth;
        private int settled;
        private int position;

        Gatherer(int depth, int settled) {
            this.depth = depth;
            this.settled = settled;
        }

        @Override
        public boolean hasNext() {
            return position < size;
        }

        @Override
        public Slice next() {
            block.clear();
            while (position < size && block.length() < RunWriter.BLOCK_SIZE) {
                int count = Math.min(BATCH, size - position);
                // A batch ahead, since a tie may reach into the next.
                fetch(position + count, Math.min(BATCH, size - position - count));
                settled = breakTies(settled, position + count, size, false, depth);
                locate(position, count);
                position += copy(count);
            }
            return block;
        }

        /** Copies the entries that were fetched, or fewer if they are very long. */
        private int copy(int count) {
            int taken = 0;
            int length = 0;
            for (; taken < count && length < RunWriter.BLOCK_SIZE; taken++) {
                length += ends[taken] - starts[taken];
            }
            byte[] target = block.reserve(length);
            for (int ahead = 0, at = block.end; ahead < taken; at += ends[ahead] - starts[ahead], ahead++) {
                Bytes.copy(data.bytes, starts[ahead], target, at, ends[ahead] - starts[ahead]);
            }
            block.extend(length);
            return taken;
        }
    }
}
