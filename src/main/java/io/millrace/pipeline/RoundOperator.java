package io.millrace.pipeline;

import io.millrace.core.MillraceException;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** An operator that acts at the end of each round, which reaches it as a watermark. */
abstract class RoundOperator<T> extends AbstractStreamOperator<T> {
    private static final long serialVersionUID = 1;

    /** Called after all of the round's input, and before any of the next round's. It may emit. */
    abstract void endRound(long round) throws Exception;

    @Override
    public final void processWatermark(Watermark watermark) throws Exception {
        // The last watermark only says that the job is ending, perhaps in the middle of a round.
        if (!watermark.equals(Watermark.MAX_WATERMARK)) {
            try {
                endRound(watermark.getTimestamp());
            } catch (MillraceException e) {
                throw new SuppressRestartsException(e);
            }
            super.processWatermark(watermark);
        }
    }

    final void emit(T record) {
        output.collect(new StreamRecord<>(record));
    }

    final int task() {
        return getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
    }
}
