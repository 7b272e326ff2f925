package io.millrace.hadoop.task;

import io.millrace.hadoop.shuffle.PairLayout;
import io.millrace.hadoop.shuffle.RunSender;
import io.millrace.pipeline.Resources;
import io.millrace.pipeline.RunBlock;
import java.io.IOException;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/** Runs a map task for the number of each split that arrives. */
final class MapTasks extends HostOperator<RunBlock> implements OneInputStreamOperator<Long, RunBlock> {
    private static final long serialVersionUID = 1;

    private final int receivers;
    private transient @Nullable RunSender sender;

    MapTasks(JobSpec spec, int receivers) {
        super(spec);
        this.receivers = receivers;
    }

    @Override
    public void open() throws IOException {
        super.open();
        if (receivers > 0) {
            sender = new RunSender(
                    host.call("the map output", () -> new PairLayout(host.job())),
                    index(),
                    receivers,
                    Resources.of(this).heap(),
                    block -> output.collect(new StreamRecord<>(block)));
        }
    }

    @Override
    public void processElement(StreamRecord<Long> record) {
        int number = record.getValue().intValue();
        // Flink has no empty sequence, so a job without splits gets one number too many.
        if (number == spec.splits().size()) {
            return;
        }
        host.run(TaskType.MAP, number, attempt -> {
            MapTask task = new MapTask(attempt, spec.splits().get(number));
            if (sender == null) {
                task.writePart();
            } else {
                task.sendTo(sender);
            }
        });
    }
}
