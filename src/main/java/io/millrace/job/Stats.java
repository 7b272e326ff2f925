package io.millrace.job;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.Rounding;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Aggregates each group in one pass: {@code group… aggregate…}.
 *
 * <p>A group's entries are its {@link Totals} and, for percentiles and distinct counts, {@link Listing}s of its values.
 * Those spill like any entries, so no group need fit in memory. Each entry's value begins with a tag.
 */
public record Stats(List<Column> groups, List<Aggregate> aggregates, Rounding rounding) implements Job {
    static final int TAG_BYTES = 2;
    static final int TOTALS_TAG = 0;

    public static Stats average(List<Column> groups, Column column, Rounding rounding) {
        return new Stats(groups, List.of(Aggregate.Function.MEAN.of(column)), rounding);
    }

    /** The different columns that some functions are applied to. */
    List<Column> columnsOf(Predicate<Aggregate.Function> functions) {
        return aggregates.stream()
                .filter(aggregate -> functions.test(aggregate.function()))
                .map(Aggregate::column)
                .distinct()
                .toList();
    }

    List<Column> columnsOf(Aggregate.Function function) {
        return columnsOf(function::equals);
    }

    /** Reads the tag that a value begins with, and leaves it there. */
    static int tagAt(Slice value) {
        return (int) (value.prefix() >>> (Long.SIZE - Byte.SIZE * TAG_BYTES));
    }

    /** The tag of the entries that an aggregate is made from. After the totals come percentiles, then distinct counts. */
    int tagOf(Aggregate aggregate) {
        List<Column> ranked = columnsOf(Aggregate.Function.PERCENTILE);
        return switch (aggregate.function()) {
            case PERCENTILE -> 1 + ranked.indexOf(aggregate.column());
            case DISTINCT ->
                1 + ranked.size() + columnsOf(Aggregate.Function.DISTINCT).indexOf(aggregate.column());
            default -> TOTALS_TAG;
        };
    }

    List<Column> numberColumns() {
        return columnsOf(Aggregate.Function::readsNumbers);
    }

    List<Column> textColumns() {
        return Stream.of(groups, columnsOf(Aggregate.Function.COUNT), columnsOf(Aggregate.Function.DISTINCT))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public String name() {
        return "aggregate";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.columns(textColumns(), numberColumns()));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        Layout lead = leads.get(0);
        Stream<Text> computed = aggregates.stream().map(aggregate -> aggregate.name(lead));
        return Heading.built(
                lead, Stream.concat(lead.namesOf(groups).stream(), computed).toList());
    }

    @Override
    public Mapper newMapper(MapContext context) {
        return new StatsMapper(this, context);
    }

    @Override
    public List<Stage> stages() {
        return List.of(new StatsStage(this));
    }
}
