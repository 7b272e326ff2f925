package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.core.Groups;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.RowWriter;
import io.millrace.pipeline.ReduceContext;
import io.millrace.pipeline.Stage;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiConsumer;

/** Combines the values of each key of a {@link MapReduce} job, and finishes them. */
record CombiningStage<V>(MapReduce<V> job) implements Stage {
    @Override
    public String name() {
        return job.name();
    }

    @Override
    public Combiner newCombiner() {
        ValueCodec<V> codec = job.codec();
        ByteBuilder encoded = new ByteBuilder();
        return (entries, out) -> forEachTotal(entries, (key, total) -> {
            codec.writer().accept(total, encoded.clear());
            out.add(key, encoded);
        });
    }

    @Override
    public void reduce(Entries entries, ReduceContext context) {
        forEachTotal(entries, (key, total) -> write(job.finish(Text.of(key), total), context.results()));
    }

    private void forEachTotal(Entries entries, BiConsumer<Slice, V> action) {
        ValueCodec<V> codec = job.codec();
        for (Groups groups = new Groups(entries); groups.nextKey() && groups.nextValue(); ) {
            V total = codec.reader().apply(groups.value());
            while (groups.nextValue()) {
                total = job.combine(total, codec.reader().apply(groups.value()));
            }
            action.accept(groups.key(), total);
        }
    }

    private static void write(List<?> fields, RowWriter out) {
        for (Object field : fields) {
            if (field instanceof BigDecimal number) {
                out.number(number);
            } else if (field == null) {
                out.emptyField();
            } else {
                out.field((field instanceof Text text ? text : Text.of(field.toString())).slice());
            }
        }
        if (!fields.isEmpty()) {
            out.endRow();
        }
    }
}
