package io.millrace.hadoop.shuffle;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.KeyTable;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.SortBuffer;
import java.util.Arrays;

/**
 * Counts equal entries, so that each is held and sorted once and then replayed as often as it came. Mappers that feed a
 * combiner mostly write the same few values, such as 1, and the combiner still gets to see every one of them.
 */
final class Repeats implements EntrySink {
    private static final int COUNT_BYTES = 6;
    private static final int LARGEST_BATCH = 64 << 10;

    /** With fewer distinct entries, it is too early to say that they do not repeat. */
    private static final int FAIR_TRIAL = 1 << 18;

    private final KeyTable table = new KeyTable();
    private final Slices batch = new Slices();
    private final ByteBuilder batchBytes = batch.build();
    private final int[] numbers = new int[Slices.CAPACITY];
    private long[] counts = new long[Slices.CAPACITY];
    private long total;

    @Override
    public void add(Slice key, Slice value) {
        batchBytes.appendSized(key).append(value);
        batch.endValue();
        if (batch.size() == Slices.CAPACITY || batchBytes.length() >= LARGEST_BATCH) {
            countBatch();
        }
    }

    private void countBatch() {
        table.add(batch, numbers);
        if (table.size() > counts.length) {
            counts = Arrays.copyOf(counts, 2 * table.size());
        }
        for (int index = 0; index < batch.size(); index++) {
            counts[numbers[index]]++;
        }
        total += batch.size();
        batch.build();
    }

    long footprint() {
        return table.footprint();
    }

    boolean areRare() {
        return table.size() >= FAIR_TRIAL && 4L * table.size() > 3 * total;
    }

    /** Forgets the entries, and returns them in order by way of the buffer, which must be empty. */
    Entries drainSorted(SortBuffer buffer) {
        countBatch();
        Slice key = new Slice();
        ByteBuilder counted = new ByteBuilder();
        for (int number = 0; number < table.size(); number++) {
            Slice entry = table.key(number);
            entry.takeSized(key);
            buffer.add(key, counted.clear().append(entry).appendBigEndian(counts[number], COUNT_BYTES));
        }
        Arrays.fill(counts, 0, table.size(), 0);
        table.clear();
        total = 0;
        return new Replay(buffer.sorted());
    }

    /** Its caller must leave the slices as they are. */
    private static final class Replay implements Entries {
        private final Entries counted;
        private final Slice count = new Slice();
        private long remaining;

        Replay(Entries counted) {
            this.counted = counted;
        }

        @Override
        public boolean next() {
            if (remaining == 0) {
                if (!counted.next()) {
                    return false;
                }
                int valueLength = value().length() - COUNT_BYTES;
                remaining = count.set(value()).skip(valueLength).takeBigEndian(COUNT_BYTES);
                value().truncate(valueLength);
            }
            remaining--;
            return true;
        }

        @Override
        public Slice key() {
            return counted.key();
        }

        @Override
        public Slice value() {
            return counted.value();
        }
    }
}
