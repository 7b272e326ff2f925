package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.format.Rows;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Puts each row on a {@link Shortlist} behind its rank, so that only the best of each group leave the task. */
final class ShortlistMapper implements Mapper {
    private final Ranking ranking;
    private final GroupKeys keys;
    private final Shortlist shortlist;
    private final ByteBuilder value = new ByteBuilder();

    /** Appends a row's rank, or says that the row is not to be ranked. */
    @FunctionalInterface
    interface Ranking {
        boolean append(Rows rows, int index, ByteBuilder rank);

        /** The row's number that a value was ranked by, if there is one. */
        default @Nullable BigDecimal numberOf(Slice value) {
            return null;
        }

        /** The first row from an index on that may rank high enough, which is quicker to tell than a rank is to write. */
        default int nextContender(Rows rows, int from, Shortlist shortlist) {
            return from;
        }
    }

    /** Ranks by the job's first number. Rows where it is missing come last, or not at all. */
    record ByNumber(boolean descending, boolean ranksMissing) implements Ranking {
        @Override
        public boolean append(Rows rows, int index, ByteBuilder rank) {
            NumberKeys.append(rows.numbers(0), index, descending, rank);
            return ranksMissing || !rows.numbers(0).isMissing(index);
        }

        @Override
        public @Nullable BigDecimal numberOf(Slice value) {
            if (NumberKeys.isMissing(value)) {
                return null;
            }
            BigDecimal rank = NumberKeys.take(value);
            return descending ? rank.negate() : rank;
        }

        @Override
        public int nextContender(Rows rows, int from, Shortlist shortlist) {
            Decimals numbers = rows.numbers(0);
            int worse = descending ? -1 : 1;
            if (from == 0) {
                shortlist.boundByLastRows(numbers, worse);
            }
            int index = from;
            while (index < rows.size() && shortlist.compareToBound(numbers, index) * worse > 0) {
                index++;
            }
            return index;
        }
    }

    ShortlistMapper(int keyColumns, Limit limit, Ranking ranking, MapContext context) {
        this.ranking = ranking;
        keys = new GroupKeys(keyColumns);
        shortlist = new Shortlist(limit, keyColumns > 0, ranking::numberOf, context.memory(), context.entries());
    }

    @Override
    public void map(int input, Rows rows) {
        shortlist.startBatch(keys.of(rows));
        for (int index = 0; (index = ranking.nextContender(rows, index, shortlist)) < rows.size(); index++) {
            if (ranking.append(rows, index, value.clear())) {
                shortlist.offer(index, value.append(rows.row(index)));
            }
        }
    }

    @Override
    public void finish() {
        shortlist.flush();
    }
}
