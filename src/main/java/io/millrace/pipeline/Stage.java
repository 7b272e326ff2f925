package io.millrace.pipeline;

import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import java.io.Serializable;

/** One sort and exchange of entries, and what is then made of them. */
public interface Stage extends Serializable {
    /** What an appending watch must remember of entries that it has reduced. */
    enum Recall {
        /** The stage cannot append: new entries may change old rows. */
        UNSUPPORTED,
        NOTHING,
        /** A key that has been reduced never comes again. */
        KEYS,
        /** A key's old values come again with its new ones; see {@link ReduceContext#takeIsNew}. */
        VALUES
    }

    /** A word or two for Flink's dashboard. */
    String name();

    /** Reduces one range of the sorted entries. */
    void reduce(Entries entries, ReduceContext context);

    default Combiner newCombiner() {
        return Combiner.NONE;
    }

    /** False if the entries of one key may be divided between ranges. */
    default boolean needsWholeGroups() {
        return true;
    }

    default Recall recall() {
        return Recall.UNSUPPORTED;
    }
}
