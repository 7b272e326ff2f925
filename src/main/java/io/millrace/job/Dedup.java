package io.millrace.job;

import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row for each key, in key order. */
public record Dedup(List<Column> keys, Keep keep) implements Job {
    /**
     * Which row of a key to keep.
     *
     * @param column the number to go by, or null for the place in the input
     */
    public record Keep(@Nullable Column column, boolean greatest) implements Serializable {
        public static final Keep FIRST = new Keep(null, false);
        public static final Keep LAST = new Keep(null, true);

        /** Reads {@code first}, {@code last}, {@code max:COL} or {@code min:COL}. */
        public static Keep parse(String text) {
            String[] parts = text.split(":", 2);
            return switch (parts[0].toLowerCase(Locale.ROOT) + (parts.length == 2 ? ":" : "")) {
                case "first" -> FIRST;
                case "last" -> LAST;
                case "max:" -> new Keep(Column.parse(parts[1]), true);
                case "min:" -> new Keep(Column.parse(parts[1]), false);
                default ->
                    throw MillraceException.wrongCall("'" + text + "' is none of first, last, max:COL and min:COL");
            };
        }
    }

    /** With no columns, the key is the whole row. */
    public Dedup {
        keys = keys.isEmpty() ? List.of(Column.WHOLE_ROW) : List.copyOf(keys);
    }

    public static Dedup by(Column... keys) {
        return new Dedup(List.of(keys), Keep.FIRST);
    }

    @Override
    public String name() {
        return "drop repeats";
    }

    @Override
    public List<Needs> needs() {
        return List.of(
                Needs.columns(keys, Stream.ofNullable(keep.column).toList()).and(Needs.Use.WHOLE));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.ofRows(leads.get(0));
    }

    @Override
    public Mapper newMapper(MapContext context) {
        if (rank() == RankedRows.Rank.ROW_IS_KEY) {
            Slice nothing = new Slice();
            return new CountingMapper(
                    1, context.memory() / 2, (row, count) -> context.entries().add(row, nothing));
        }
        ShortlistMapper.Ranking byPosition = (rows, index, rank) -> {
            rows.appendPosition(index, rank);
            if (keep.greatest) {
                rank.invertFrom(0);
            }
            return true;
        };
        ShortlistMapper.Ranking ranking =
                keep.column == null ? byPosition : new ShortlistMapper.ByNumber(keep.greatest, true);
        return new ShortlistMapper(keys.size(), Limit.of(1), ranking, context);
    }

    @Override
    public List<Stage> stages() {
        Stage.Recall recall = keep.equals(Keep.FIRST) ? Stage.Recall.KEYS : Stage.Recall.UNSUPPORTED;
        return List.of(new RankedRows(name(), rank(), Limit.of(1), recall));
    }

    private RankedRows.Rank rank() {
        if (keys.equals(List.of(Column.WHOLE_ROW))) {
            return RankedRows.Rank.ROW_IS_KEY;
        }
        if (keep.column != null) {
            return RankedRows.Rank.NUMBER;
        }
        return keep.greatest ? RankedRows.Rank.INVERTED_POSITION : RankedRows.Rank.POSITION;
    }
}
