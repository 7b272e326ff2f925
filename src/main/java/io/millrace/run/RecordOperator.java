package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.pipeline.Result;
import io.millrace.pipeline.SharedNumber;
import java.util.function.Consumer;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.runtime.execution.Environment;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.runtime.jobgraph.JobType;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Emits result rows as the caller's objects. Those of one publication share a timestamp, and its watermark follows. */
final class RecordOperator<T> extends AbstractStreamOperator<T> implements OneInputStreamOperator<Result, T> {
    private static final long serialVersionUID = 1;

    private final RowType<T> type;
    private final boolean expectsCheckpoints;

    private transient Consumer<Slice> reader;
    private transient SharedNumber publication;

    RecordOperator(RowType<T> type, boolean expectsCheckpoints) {
        this.type = type;
        this.expectsCheckpoints = expectsCheckpoints;
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        publication = new SharedNumber(context);
    }

    @Override
    public void open() {
        Environment job = getContainingTask().getEnvironment();
        boolean takesCheckpoints = job.getJobType() == JobType.STREAMING
                && CheckpointingOptions.isCheckpointingEnabled(job.getJobConfiguration());
        if (takesCheckpoints != expectsCheckpoints) {
            throw new SuppressRestartsException(MillraceException.wrongCall(
                    "set the environment's runtime mode and checkpointing before adding a step to it"));
        }
        reader = type.newReader(value -> output.collect(new StreamRecord<>(value, publication.get())));
    }

    @Override
    public void processElement(StreamRecord<Result> record) {
        try {
            if (record.getValue() instanceof Result.Block block) {
                reader.accept(block.rows());
            }
        } catch (MillraceException e) {
            throw new SuppressRestartsException(e);
        }
    }

    @Override
    public void processWatermark(Watermark endOfRound) throws Exception {
        output.emitWatermark(new Watermark(publication.get()));
        publication.set(publication.get() + 1);
    }

    @Override
    public void finish() {
        output.emitWatermark(Watermark.MAX_WATERMARK);
    }
}
