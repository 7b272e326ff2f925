package io.millrace.job;

import io.millrace.core.Slice;
import io.millrace.format.Rows;
import io.millrace.pipeline.Mapper;
import java.util.function.ObjLongConsumer;

/** Hands the key of each row to a {@link KeyCounter}. */
final class CountingMapper implements Mapper {
    private final GroupKeys keys;
    private final KeyCounter counter;

    CountingMapper(int keyColumns, long memory, ObjLongConsumer<Slice> out) {
        keys = new GroupKeys(keyColumns);
        counter = new KeyCounter(memory, out);
    }

    @Override
    public void map(int input, Rows rows) {
        counter.add(keys.of(rows));
    }

    @Override
    public void finish() {
        counter.flush();
    }
}
