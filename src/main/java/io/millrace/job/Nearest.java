package io.millrace.job;

import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.core.MillraceException;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.Rounding;
import io.millrace.format.RowWriter;
import io.millrace.format.Table;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.ReduceContext;
import io.millrace.pipeline.Stage;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows nearest to a point: {@code distance}, then the row's fields.
 *
 * @param within the greatest distance to keep, if there is one
 */
public record Nearest(
        Metric metric,
        Column x,
        Column y,
        Limit limit,
        @Nullable BigDecimal within,
        Rounding rounding) implements Job, Stage {
    public Nearest {
        if (within != null && within.signum() < 0) {
            throw MillraceException.wrongCall("--within cannot be negative");
        }
    }

    /** Takes the coordinates from the first two columns. */
    public static Nearest to(Metric point, long count) {
        return new Nearest(point, Column.of(1), Column.of(2), Limit.of(count), null, Rounding.DEFAULT);
    }

    @Override
    public String name() {
        return "keep the nearest";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.columns(List.of(), List.of(x, y)).and(Needs.Use.FIELDS));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        Layout lead = leads.get(0);
        List<Text> names = Stream.concat(Stream.of(Text.of("distance")), Heading.namesOfAll(lead).stream())
                .toList();
        return new Heading(lead, Heading.Kind.EXTENDED_ROWS, names, lead.hasNames());
    }

    @Override
    public Mapper newMapper(MapContext context) {
        return new NearestMapper(this, context);
    }

    @Override
    public List<Stage> stages() {
        return List.of(this);
    }

    @Override
    public Combiner newCombiner() {
        return limit.keepsAll() ? Combiner.NONE : limit;
    }

    @Override
    public boolean needsWholeGroups() {
        return !limit.keepsAll();
    }

    @Override
    public void reduce(Entries entries, ReduceContext context) {
        RowWriter out = context.results();
        Table table = context.leads().get(0).dialect().newTable();
        Slice row = new Slice();
        newCombiner().combine(entries, (key, value) -> {
            out.number(metric.distance(NumberKeys.take(row.set(value)), rounding));
            out.fields(table.splitRow(row), 0, 0, table.width(0)).endRow();
        });
    }
}
