package io.millrace.hadoop.task;

import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.hadoop.shuffle.PairLayout;
import io.millrace.hadoop.shuffle.PairReader;
import io.millrace.hadoop.shuffle.Partitions;
import io.millrace.pipeline.HeldRuns;
import io.millrace.pipeline.Resources;
import io.millrace.pipeline.RunBlock;
import java.io.IOException;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;

/** Holds runs until the last mapper has finished, and then runs a reduce task for each of its partitions, empty or not. */
final class ReduceTasks extends HostOperator<Void> implements OneInputStreamOperator<RunBlock, Void>, BoundedOneInput {
    private static final long serialVersionUID = 1;

    private transient HeldRuns runs;

    ReduceTasks(JobSpec spec) {
        super(spec);
    }

    @Override
    public void open() throws IOException {
        super.open();
        runs = new HeldRuns(Resources.of(this));
    }

    @Override
    public void processElement(StreamRecord<RunBlock> record) {
        runs.add(record.getValue());
    }

    @Override
    public void endInput() {
        Partitions partitions = host.call("merging the map output", () -> {
            PairLayout layout = new PairLayout(host.job());
            return new Partitions(layout, runs.merge(layout.order(), Combiner.NONE));
        });
        int stride = getRuntimeContext().getTaskInfo().getNumberOfParallelSubtasks();
        for (int number = index(); number < spec.reduces(); number += stride) {
            host.run(TaskType.REDUCE, number, attempt -> reduce(attempt, partitions.enter(attempt.number())));
        }
    }

    private static void reduce(Attempt attempt, Entries entries) throws Exception {
        PairReader pairs = new PairReader(new PairLayout(attempt.job), entries);
        try (var part = CountedOutput.openPart(attempt, TaskCounter.REDUCE_OUTPUT_RECORDS)) {
            attempt.count(TaskCounter.REDUCE_INPUT_GROUPS, attempt.api.reduce(attempt, pairs, part));
        }
        attempt.count(TaskCounter.REDUCE_INPUT_RECORDS, pairs.pairs());
    }

    @Override
    public void close() throws Exception {
        if (runs != null) {
            runs.close();
        }
        super.close();
    }
}
