package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.format.Rows;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;

/** Puts each row on a {@link Shortlist} behind its rank, so that only the best of each group leave the task. */
final class ShortlistMapper implements Mapper {
    private static final Slice NOTHING = new Slice();

    private final Ranking ranking;
    private final boolean keepsRows;
    private final GroupKeys keys;
    private final Shortlist shortlist;
    private final ByteBuilder value = new ByteBuilder();

    /** Appends a row's rank, or says that the row is not to be ranked. */
    @FunctionalInterface
    interface Ranking {
        boolean append(Rows rows, int index, ByteBuilder rank);

        /** At most the {@link Slice#prefix} of the rank, if that is quicker to tell than the rank is to write. */
        default long leastPrefix(Rows rows, int index) {
            return 0;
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
        public long leastPrefix(Rows rows, int index) {
            return NumberKeys.leastPrefix(rows.numbers(0), index, descending);
        }
    }

    ShortlistMapper(int keyColumns, RankedRows stage, Ranking ranking, MapContext context) {
        this.ranking = ranking;
        keepsRows = stage.rank() != RankedRows.Rank.ROW_IS_KEY;
        keys = new GroupKeys(keyColumns);
        shortlist = new Shortlist(stage.limit(), keyColumns > 0, context.memory(), context.entries());
    }

    @Override
    public void map(int input, Rows rows) {
        shortlist.startBatch(keys.of(rows));
        for (int index = 0; index < rows.size(); index++) {
            if (!keepsRows) {
                shortlist.offer(index, NOTHING);
            } else if (shortlist.admits(index, ranking.leastPrefix(rows, index))
                    && ranking.append(rows, index, value.clear())) {
                shortlist.offer(index, value.append(rows.row(index)));
            }
        }
    }

    @Override
    public void finish() {
        shortlist.flush();
    }
}
