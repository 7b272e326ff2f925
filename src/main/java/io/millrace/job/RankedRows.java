package io.millrace.job;

import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.format.RowWriter;
import io.millrace.format.Rows;
import io.millrace.pipeline.ReduceContext;
import io.millrace.pipeline.Stage;

/** Writes the first rows of each key, as they were read: the reducing half of top, sort and dedup. */
record RankedRows(String name, Rank rank, Limit limit, Recall recall) implements Stage {
    /** What stands before the row in an entry's value, and so orders the rows of one key. */
    enum Rank {
        /** The key is the row, and the value is empty. */
        ROW_IS_KEY,
        NONE,
        NUMBER,
        POSITION,
        INVERTED_POSITION
    }

    RankedRows(String name, Rank rank, Limit limit) {
        this(name, rank, limit, Recall.UNSUPPORTED);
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
        Slice row = new Slice();
        EntrySink writer = (key, value) -> out.row(rowOf(key, row.set(value)));
        newCombiner().combine(entries, writer);
    }

    private Slice rowOf(Slice key, Slice value) {
        return switch (rank) {
            case ROW_IS_KEY -> key;
            case NONE -> value;
            case NUMBER -> NumberKeys.skip(value);
            case POSITION -> Rows.skipPosition(value, false);
            case INVERTED_POSITION -> Rows.skipPosition(value, true);
        };
    }
}
