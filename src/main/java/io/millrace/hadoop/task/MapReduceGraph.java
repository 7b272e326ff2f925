package io.millrace.hadoop.task;

import io.millrace.pipeline.Resources;
import io.millrace.pipeline.RunBlock;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskID;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskType;

/** Lays out a MapReduce job as a Flink job: splits, map tasks, the exchange, reduce tasks. */
public final class MapReduceGraph {
    /** The accumulator that lists each Flink task's serialized counters. */
    static final String COUNTERS = "millrace-counters";

    private MapReduceGraph() {}

    /** Neither step takes more than {@code parallelism} Flink tasks, however many of Hadoop's there are. */
    public static void add(JobSpec spec, int parallelism, StreamExecutionEnvironment environment) {
        int splits = Math.max(1, spec.splits().size());
        int mappers = Math.min(parallelism, splits);
        int reducers = Math.min(parallelism, spec.reduces());
        DataStream<RunBlock> runs = environment
                .fromSource(new SplitNumbers(splits), WatermarkStrategy.noWatermarks(), "Splits", Types.LONG)
                .setParallelism(mappers)
                .transform("Map", RunBlock.TYPE, new MapTasks(spec, reducers))
                .setParallelism(mappers);
        if (reducers > 0) {
            Resources.claim(
                    RunBlock.exchange(runs)
                            .transform("Reduce", Types.VOID, new ReduceTasks(spec))
                            .setParallelism(reducers),
                    1);
        }
    }

    /** What sets up and commits the whole job: the committer of the tasks that write its output. */
    public static OutputCommitter newCommitter(JobConf job, JobID id) throws Exception {
        TaskAttemptID first = new TaskAttemptID(new TaskID(id, TaskType.MAP, 0), 0);
        return Api.of(job.getNumReduceTasks() > 0 ? job.getUseNewReducer() : job.getUseNewMapper())
                .newCommitter(new TaskAttemptContextImpl(job, first));
    }

    public static Counters countersOf(JobExecutionResult result) throws IOException {
        Counters total = new Counters();
        for (byte[] serialized : result.<List<byte[]>>getAccumulatorResult(COUNTERS)) {
            Counters some = new Counters();
            some.readFields(new DataInputStream(new ByteArrayInputStream(serialized)));
            total.incrAllCounters(some);
        }
        return total;
    }

    /** Deals the numbers out one at a time, each to the next task that is free. */
    private static final class SplitNumbers extends NumberSequenceSource {
        private static final long serialVersionUID = 1;

        SplitNumbers(int count) {
            super(0, count - 1L);
        }

        @Override
        protected List<NumberSequenceSplit> splitNumberRange(long from, long to, int readers) {
            return super.splitNumberRange(from, to, (int) (to - from + 1));
        }
    }
}
