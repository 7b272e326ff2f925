package io.millrace.pipeline.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.ByteBuilder;
import io.millrace.pipeline.SharedNumber;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.apache.flink.util.OutputTag;

/** Packs strings into parcels, a line each. It sends what it holds before each barrier, so no row is in its state. */
final class PackOperator extends AbstractStreamOperator<Parcel>
        implements OneInputStreamOperator<String, Parcel>, BoundedOneInput {
    /** Says that there have been rows since the last barrier. */
    static final OutputTag<Boolean> NEWS = new OutputTag<>("news", Types.BOOLEAN);

    private static final long serialVersionUID = 1;
    private static final int PARCEL_SIZE = 256 << 10;

    /** Flink allows no more tasks than fit in these. */
    private static final int TASK_BITS = 15;

    private final int input;

    private transient ByteBuilder rows;
    private transient SharedNumber lastCheckpoint;
    private transient long offset;

    PackOperator(int input) {
        this.input = input;
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        rows = new ByteBuilder();
        lastCheckpoint = new SharedNumber(context);
    }

    @Override
    public void processElement(StreamRecord<String> record) {
        if (rows.append(record.getValue().getBytes(UTF_8)).append('\n').length() >= PARCEL_SIZE) {
            send();
        }
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) throws Exception {
        send();
        lastCheckpoint.set(checkpoint);
        offset = 0;
    }

    @Override
    public void endInput() {
        send();
    }

    private void send() {
        if (rows.isEmpty()) {
            return;
        }
        if (offset == 0) {
            output.collect(NEWS, new StreamRecord<>(true));
        }
        long place = (lastCheckpoint.get() << TASK_BITS)
                | getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
        output.collect(new StreamRecord<>(new Parcel(input, place, offset, rows)));
        offset += rows.length();
        rows.clear();
    }

    /** The pipeline ends its rounds with watermarks of its own. */
    @Override
    public void processWatermark(Watermark watermark) {}

    /** A round would not wait for a task that had called itself idle. */
    @Override
    public void processWatermarkStatus(WatermarkStatus status) {}
}
