package io.millrace.pipeline.strings;

import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * Cues a round before a barrier, and at the end of the input, if there is anything new. Rounds must not overlap, and
 * only a completed checkpoint shows that one is over, so each cue waits for that.
 */
final class ConductOperator extends AbstractStreamOperator<Boolean>
        implements OneInputStreamOperator<Boolean, Boolean>, BoundedOneInput {
    private static final long serialVersionUID = 1;

    private transient boolean upToDate;
    private transient boolean roundIsOpen;
    private transient long cuedCheckpoint;
    private transient long lastCheckpoint;
    private transient long lastAborted;

    @Override
    public void processElement(StreamRecord<Boolean> news) {
        upToDate = false;
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        lastCheckpoint = checkpoint;
        if (!upToDate && !roundIsOpen) {
            cue();
        }
    }

    @Override
    public void notifyCheckpointComplete(long checkpoint) throws Exception {
        super.notifyCheckpointComplete(checkpoint);
        roundIsOpen &= checkpoint < cuedCheckpoint;
    }

    @Override
    public void notifyCheckpointAborted(long checkpoint) throws Exception {
        super.notifyCheckpointAborted(checkpoint);
        lastAborted = Math.max(lastAborted, checkpoint);
    }

    @Override
    public void endInput() throws InterruptedException {
        if (upToDate) {
            return;
        }
        while (roundIsOpen) {
            if (lastAborted >= lastCheckpoint) {
                // No further barrier can pass before the last round. Going back to a checkpoint is safe.
                throw new IllegalStateException("the input ended just after checkpoint " + lastAborted + " failed");
            }
            getContainingTask().getEnvironment().getMainMailboxExecutor().yield();
        }
        cue();
    }

    private void cue() {
        output.collect(new StreamRecord<>(true));
        upToDate = true;
        roundIsOpen = true;
        cuedCheckpoint = lastCheckpoint;
    }
}
