package io.millrace.job;

import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;

/** The rows with the largest numbers in each group, or the smallest, best first. */
public record Top(Column column, List<Column> groups, boolean smallest, Limit limit) implements Job {
    public static Top largest(long count, Column column) {
        return new Top(column, List.of(), false, Limit.of(count));
    }

    public static Top smallest(long count, Column column) {
        return new Top(column, List.of(), true, Limit.of(count));
    }

    @Override
    public String name() {
        return "keep the best";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.columns(groups, List.of(column)).and(Needs.Use.WHOLE));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.ofRows(leads.get(0));
    }

    @Override
    public Mapper newMapper(MapContext context) {
        return new ShortlistMapper(groups.size(), limit, new ShortlistMapper.ByNumber(!smallest, false), context);
    }

    @Override
    public List<Stage> stages() {
        return List.of(new RankedRows(name(), RankedRows.Rank.NUMBER, limit));
    }
}
