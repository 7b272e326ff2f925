package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.EntrySink;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.TextKeys;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.Rows;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;

/**
 * Every row, in one total order.
 *
 * @param unique whether to keep only the first row of each key
 * @param stable whether ties stay in input order, rather than going to the whole row's bytes
 */
public record Sort(List<SortKey> keys, boolean unique, boolean stable) implements Job {
    private static final List<SortKey> WHOLE_ROW = List.of(SortKey.text(Column.WHOLE_ROW));

    /** With no keys, rows sort as text. */
    public Sort {
        keys = keys.isEmpty() ? WHOLE_ROW : List.copyOf(keys);
    }

    public static Sort by(SortKey... keys) {
        return new Sort(List.of(keys), false, false);
    }

    @Override
    public String name() {
        return "sort";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.columns(columns(false), columns(true)).and(Needs.Use.WHOLE));
    }

    private List<Column> columns(boolean numeric) {
        return keys.stream()
                .filter(key -> key.numeric() == numeric)
                .map(SortKey::column)
                .toList();
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.ofRows(leads.get(0));
    }

    @Override
    public Mapper newMapper(MapContext context) {
        EntrySink entries = context.entries();
        SortKey[] order = keys.toArray(SortKey[]::new);
        boolean rowIsKey = keys.equals(WHOLE_ROW);
        Slices encoded = new Slices();
        ByteBuilder value = new ByteBuilder();
        return (input, rows) -> {
            if (rowIsKey) {
                for (int index = 0; index < rows.size(); index++) {
                    entries.add(rows.row(index), value);
                }
                return;
            }
            ByteBuilder bytes = encoded.build();
            for (int index = 0; index < rows.size(); index++) {
                encode(order, rows, index, bytes);
                encoded.endValue();
            }
            for (int index = 0; index < rows.size(); index++) {
                Slice row = rows.row(index);
                entries.add(
                        encoded.get(index),
                        stable ? rows.appendPosition(index, value.clear()).append(row) : row);
            }
        };
    }

    private static void encode(SortKey[] order, Rows rows, int index, ByteBuilder out) {
        int texts = 0;
        int numbers = 0;
        for (SortKey key : order) {
            if (key.numeric()) {
                NumberKeys.append(rows.numbers(numbers++), index, key.descending(), out);
            } else {
                TextKeys.append(rows.text(texts++).get(index), key.descending(), out);
            }
        }
    }

    @Override
    public List<Stage> stages() {
        RankedRows.Rank ties = stable ? RankedRows.Rank.POSITION : RankedRows.Rank.NONE;
        RankedRows.Rank rank = keys.equals(WHOLE_ROW) ? RankedRows.Rank.ROW_IS_KEY : ties;
        return List.of(new RankedRows("merge", rank, unique ? Limit.of(1) : Limit.ALL));
    }
}
