package io.millrace.pipeline;

import io.millrace.format.Tally;
import io.millrace.source.TextBlock;
import java.util.Map;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.metrics.Counter;

/** Shows what a task has read, while it runs. Flink's own counts are of blocks, which say little. */
public final class Meter {
    private static final String STORED_BYTES = "millrace-stored-bytes";

    private final Counter rows;
    private final Counter bytes;
    private final Counter badRows;
    private final LongCounter storedBytes;

    Meter(RuntimeContext context) {
        rows = context.getMetricGroup().counter("rowsRead");
        bytes = context.getMetricGroup().counter("bytesRead");
        badRows = context.getMetricGroup().counter("badRows");
        storedBytes = context.getLongCounter(STORED_BYTES);
    }

    /** How many bytes of its files, compressed or not, a job with these accumulators has read. */
    public static long storedBytes(Map<String, Object> accumulators) {
        return (Long) accumulators.getOrDefault(STORED_BYTES, 0L);
    }

    void count(TextBlock block, Tally tally) {
        rows.inc(tally.read());
        bytes.inc(block.rows().length());
        badRows.inc(tally.bad());
        storedBytes.add(block.file().text().takeStoredBytes(block.rows().length()));
    }
}
