package io.millrace.pipeline;

import io.millrace.core.EntrySink;
import io.millrace.format.Layout;
import io.millrace.format.RowWriter;
import java.util.List;

/** What a mapper or a reducer works with. */
public interface TaskContext {
    /** The layout of each input's first file. */
    List<Layout> leads();

    /** The bytes of heap that it may fill. */
    long memory();

    /** Where entries for the next stage go. */
    EntrySink entries();

    /** Where the last stage writes the result. So may a job without stages, if it is never watched. */
    RowWriter results();
}
