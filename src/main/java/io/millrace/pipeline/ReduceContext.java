package io.millrace.pipeline;

import io.millrace.core.Slice;

/** What a reducer works with. */
public interface ReduceContext extends TaskContext {
    /** A buffer that overflows to disk, and lasts until the reducer returns. */
    ValueBuffer newValueBuffer();

    /**
     * Whether a value has come since the last publication, as each has unless the watch appends. A stage that recalls
     * {@link Stage.Recall#VALUES} calls this once on each value, before reading it.
     */
    boolean takeIsNew(Slice value);
}
