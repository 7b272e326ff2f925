package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.Utf8;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** Counts the rows of each distinct key: {@code key… count}. */
public record Count(List<Column> keys, boolean ignoreCase, Frequencies frequencies) implements Job {
    /** With no columns, the key is the whole row. */
    public Count {
        keys = keys.isEmpty() ? List.of(Column.WHOLE_ROW) : List.copyOf(keys);
    }

    public static Count by(Column... keys) {
        return new Count(List.of(keys), false, Frequencies.ALL);
    }

    @Override
    public String name() {
        return "count keys";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.columns(keys, List.of()));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.built(leads.get(0), leads.get(0).namesOf(keys), "count");
    }

    @Override
    public Mapper newMapper(MapContext context) {

        ByteBuilder lowered = new ByteBuilder();
        ObjLongConsumer<Slice> counts = Frequencies.countsTo(context.entries());
        return new CountingMapper(
                keys.size(),
                context.memory(),
                (key, count) -> counts.accept(ignoreCase ? Utf8.lowerCase(key, lowered) : key, count));
    }

    @Override
    public List<Stage> stages() {
        return frequencies.stages(keys.size());
    }
}
