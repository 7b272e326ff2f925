package io.millrace.pipeline;

import io.millrace.core.Slice;
import org.apache.flink.runtime.state.CheckpointableKeyedStateBackend;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * All that streaming adds to a job: it keeps the runs of every round in keyed state, and replays them for each
 * publication. Provisional runs pass straight through, and so count once.
 */
class RememberOperator extends RoundOperator<RunBlock> implements OneInputStreamOperator<RunBlock, RunBlock> {
    private static final long serialVersionUID = 1;

    final Stage stage;

    private transient StoredRuns stored;
    private transient long nextRun;

    RememberOperator(Stage stage) {
        this.stage = stage;
    }

    @Override
    public void open() {
        stored = new StoredRuns(getKeyedStateStore(), stage.newCombiner());
        nextRun = RunBlock.firstRunOf(task());
    }

    @Override
    public final void processElement(StreamRecord<RunBlock> record) throws Exception {
        RunBlock block = record.getValue();
        if (block.provisional()) {
            emit(newRun(), block.entries());
        } else {
            stored.add(block.entries());
        }
    }

    @Override
    final void endRound(long round) throws Exception {
        for (int bucket : ((CheckpointableKeyedStateBackend<?>) getKeyedStateBackend()).getKeyGroupRange()) {
            setCurrentKey(Buckets.flinkKey(bucket));
            replay(stored);
        }
    }

    /** Emits what the current bucket gives to a publication. */
    void replay(StoredRuns runs) throws Exception {
        for (StoredRuns.Run run : runs.runs()) {
            long number = newRun();
            for (long block : run.blockNumbers()) {
                emit(number, runs.block(block));
            }
        }
    }

    final long newRun() {
        return nextRun++;
    }

    final void emit(long run, Slice entries) {
        emit(new RunBlock(run, 0, false, entries));
    }
}
