package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.EntrySink;
import io.millrace.core.KeyTable;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.format.Fault;
import io.millrace.format.Rows;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Maps rows for a {@link MapReduce} job, and combines their values in a table, a batch of keys at a time. */
final class CombiningMapper<V> implements Mapper {
    /** An object takes about this much more on the heap than its content. */
    private static final int OBJECT_OVERHEAD = 64;

    /** How many times its encoded size a value is taken to need on the heap. */
    private static final int GROWTH_ON_HEAP = 4;

    private final MapReduce<V> job;
    private final ValueCodec<V> codec;
    private final EntrySink entries;
    private final CombineBudget budget;
    private final KeyTable table = new KeyTable();
    private final List<V> totals = new ArrayList<>();
    private final ByteBuilder encoded = new ByteBuilder();

    // The batch in hand.
    private final Slices keys = new Slices();
    private final List<V> values = new ArrayList<>();
    private final int[] numbers = new int[Slices.CAPACITY];
    private ByteBuilder keyBytes = keys.build();

    // A sample of the sizes of totals, which may grow.
    private long sampledBytes;
    private long samples;

    CombiningMapper(MapReduce<V> job, MapContext context) {
        this.job = job;
        codec = job.codec();
        entries = context.entries();
        budget = new CombineBudget(context.memory());
    }

    @Override
    public void map(int input, Rows rows) {
        MapReduce.Emitter<V> emitter = this::add;
        for (int index = 0; index < rows.size(); index++) {
            job.map(new RowAt(rows, index), emitter);
        }
    }

    private void add(Slice key, V value) {
        keyBytes.append(key);
        keys.endValue();
        values.add(value);
        if (keys.size() == Slices.CAPACITY) {
            endBatch();
        }
    }

    private void endBatch() {
        if (budget.admits(keys.size())) {
            combineBatch();
        } else {
            for (int index = 0; index < keys.size(); index++) {
                entries.add(keys.get(index), encode(values.get(index)));
            }
        }
        keyBytes = keys.build();
        values.clear();
    }

    private void combineBatch() {
        table.add(keys, numbers);
        for (int index = 0; index < keys.size(); index++) {
            int number = numbers[index];
            // A table does not promise to number new keys in turn.
            while (totals.size() <= number) {
                totals.add(null);
            }
            V total = totals.get(number);
            totals.set(number, total == null ? values.get(index) : job.combine(total, values.get(index)));
        }
        if (budget.isSpent(table.size(), table.footprint() + table.size() * estimateTotalSize())) {
            flush();
        }
    }

    private long estimateTotalSize() {
        sampledBytes += encode(totals.get((int) (samples++ % totals.size()))).length();
        return OBJECT_OVERHEAD + GROWTH_ON_HEAP * sampledBytes / samples;
    }

    private void flush() {
        for (int number = 0; number < table.size(); number++) {
            entries.add(table.key(number), encode(totals.get(number)));
        }
        table.clear();
        totals.clear();
        sampledBytes = 0;
        samples = 0;
    }

    private Slice encode(V value) {
        codec.writer().accept(value, encoded.clear());
        return encoded;
    }

    @Override
    public void finish() {
        if (!values.isEmpty()) {
            endBatch();
        }
        flush();
    }

    private record RowAt(Rows rows, int index) implements MapReduce.Row {
        @Override
        public Slice bytes(int column) {
            return rows.text(column).get(index);
        }

        @Override
        public @Nullable BigDecimal number(int column) {
            return rows.numbers(column).isMissing(index)
                    ? null
                    : rows.numbers(column).get(index);
        }

        @Override
        public void reject(String cause) {
            rows.reject(index, new Fault(cause, ""));
        }
    }
}
