package io.millrace.pipeline;

import io.millrace.format.Rows;
import java.util.function.Consumer;

/** What a mapper works with. */
public interface MapContext extends TaskContext {
    /** In a job without stages, makes an input row a row of the result, in input order. */
    void keep(Rows rows, int index);

    /** Reads one of the {@link Job#broadcastInputs}. */
    void readWhole(int input, Consumer<Rows> rows);

    /** True in exactly one task, which does what must be done once. */
    boolean isFirstTask();

    /** The user's limit on the bytes of a row. */
    int maxRowSize();
}
