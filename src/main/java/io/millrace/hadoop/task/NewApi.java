package io.millrace.hadoop.task;

import static io.millrace.hadoop.task.Api.untyped;

import io.millrace.hadoop.shuffle.PairReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.function.ToIntBiFunction;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** The API in {@code org.apache.hadoop.mapreduce}. */
enum NewApi implements Api {
    INSTANCE;

    @Override
    public OutputCommitter newCommitter(org.apache.hadoop.mapred.TaskAttemptContext context) throws Exception {
        return outputFormat(context).getOutputCommitter(context);
    }

    private static OutputFormat<Object, Object> outputFormat(TaskAttemptContext context) throws ClassNotFoundException {
        return untyped(ReflectionUtils.newInstance(context.getOutputFormatClass(), context.getConfiguration()));
    }

    private static TaskAttemptContext contextOf(Attempt attempt) {
        return new TaskAttemptContextImpl(attempt.job, attempt.id, attempt.reporter);
    }

    @Override
    public ToIntBiFunction<Object, Object> newPartitioner(Attempt attempt) throws Exception {
        Partitioner<Object, Object> partitioner =
                untyped(ReflectionUtils.newInstance(contextOf(attempt).getPartitionerClass(), attempt.job));
        int partitions = attempt.job.getNumReduceTasks();
        return (key, value) -> partitioner.getPartition(key, value, partitions);
    }

    @Override
    public Output openPart(Attempt attempt) throws Exception {
        TaskAttemptContext context = contextOf(attempt);
        OutputFormat<Object, Object> format = outputFormat(context);
        // Formats count on this call, which Hadoop always makes first.
        format.getOutputCommitter(context);
        RecordWriter<Object, Object> writer = format.getRecordWriter(context);
        return new Output() {
            @Override
            public void collect(Object key, Object value) throws IOException {
                try {
                    writer.write(key, value);
                } catch (InterruptedException e) {
                    throw interrupted();
                }
            }

            @Override
            public void close() throws IOException {
                try {
                    writer.close(context);
                } catch (InterruptedException e) {
                    throw interrupted();
                }
            }
        };
    }

    private static IOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException();
    }

    @Override
    public void map(Attempt attempt, Object split, Opener opener) throws Exception {
        TaskAttemptContext task = contextOf(attempt);
        Mapper<Object, Object, Object, Object> mapper =
                untyped(ReflectionUtils.newInstance(task.getMapperClass(), attempt.job));
        InputFormat<Object, Object> format =
                untyped(ReflectionUtils.newInstance(task.getInputFormatClass(), attempt.job));
        try (RecordReader<Object, Object> reader = format.createRecordReader((InputSplit) split, task);
                Output output = opener.open()) {
            Mapper<Object, Object, Object, Object>.Context context = new WrappedMapper<>()
                    .getMapContext(new CountingMapContext(attempt, (InputSplit) split, reader, output));
            reader.initialize((InputSplit) split, context);
            attempt.reporter.follow(reader::getProgress);
            mapper.run(context);
        }
    }

    @Override
    public void combine(Attempt attempt, PairReader pairs, Output output) throws Exception {
        TaskAttemptContext task = contextOf(attempt);
        run(task.getCombinerClass(), task.getCombinerKeyGroupingComparator(), attempt, pairs, output);
    }

    @Override
    public long reduce(Attempt attempt, PairReader pairs, Output output) throws Exception {
        TaskAttemptContext task = contextOf(attempt);
        return run(task.getReducerClass(), task.getGroupingComparator(), attempt, pairs, output);
    }

    private static long run(Class<?> type, RawComparator<?> grouping, Attempt attempt, PairReader pairs, Output output)
            throws IOException, InterruptedException {
        Reducer<Object, Object, Object, Object> reducer = untyped(ReflectionUtils.newInstance(type, attempt.job));
        NewGroups groups = new NewGroups(attempt, pairs, grouping, output);
        reducer.run(new WrappedReducer<>().getReducerContext(groups));
        return groups.count();
    }

    private static final class CountingMapContext extends MapContextImpl<Object, Object, Object, Object> {
        private final Counter records;
        private final Output output;

        CountingMapContext(Attempt attempt, InputSplit split, RecordReader<Object, Object> reader, Output output) {
            super(attempt.job, attempt.id, reader, null, attempt.committer, attempt.reporter, split);
            this.records = attempt.reporter.getCounter(TaskCounter.MAP_INPUT_RECORDS);
            this.output = output;
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            boolean found = super.nextKeyValue();
            if (found) {
                records.increment(1);
            }
            return found;
        }

        @Override
        public void write(Object key, Object value) throws IOException {
            output.collect(key, value);
        }
    }
}
