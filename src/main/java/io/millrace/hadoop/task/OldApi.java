package io.millrace.hadoop.task;

import static io.millrace.hadoop.task.Api.untyped;

import io.millrace.hadoop.shuffle.PairReader;
import java.io.IOException;
import java.util.Locale;
import java.util.function.ToIntBiFunction;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.Partitioner;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.ReflectionUtils;

/** The API in {@code org.apache.hadoop.mapred}, which Hadoop Streaming uses too. */
enum OldApi implements Api {
    INSTANCE;

    @Override
    public OutputCommitter newCommitter(TaskAttemptContext context) {
        return context.getJobConf().getOutputCommitter();
    }

    @Override
    public ToIntBiFunction<Object, Object> newPartitioner(Attempt attempt) {
        Partitioner<Object, Object> partitioner =
                untyped(ReflectionUtils.newInstance(attempt.job.getPartitionerClass(), attempt.job));
        int partitions = attempt.job.getNumReduceTasks();
        return (key, value) -> partitioner.getPartition(key, value, partitions);
    }

    @Override
    public Output openPart(Attempt attempt) throws IOException {
        OutputFormat<Object, Object> format = untyped(attempt.job.getOutputFormat());
        String name = String.format(Locale.ROOT, "part-%05d", attempt.number());
        RecordWriter<Object, Object> writer =
                format.getRecordWriter(FileSystem.get(attempt.job), attempt.job, name, attempt.reporter);
        return new Output() {
            @Override
            public void collect(Object key, Object value) throws IOException {
                writer.write(key, value);
            }

            @Override
            public void close() throws IOException {
                writer.close(attempt.reporter);
            }
        };
    }

    @Override
    public void map(Attempt attempt, Object split, Opener opener) throws Exception {
        JobConf job = attempt.job;
        if (split instanceof FileSplit file) {
            job.set(MRJobConfig.MAP_INPUT_FILE, file.getPath().toString());
            job.setLong(MRJobConfig.MAP_INPUT_START, file.getStart());
            // Despite its name, this one is the length.
            job.setLong(MRJobConfig.MAP_INPUT_PATH, file.getLength());
        }
        attempt.reporter.setInputSplit((InputSplit) split);
        InputFormat<Object, Object> format = untyped(job.getInputFormat());
        try (RecordReader<Object, Object> reader = format.getRecordReader((InputSplit) split, job, attempt.reporter);
                Output output = opener.open()) {
            attempt.reporter.follow(reader::getProgress);
            MapRunnable<Object, Object, Object, Object> runner =
                    untyped(ReflectionUtils.newInstance(job.getMapRunnerClass(), job));
            Counter records = attempt.reporter.getCounter(TaskCounter.MAP_INPUT_RECORDS);
            runner.run(new CountingReader(reader, records), output, attempt.reporter);
        }
    }

    @Override
    public void combine(Attempt attempt, PairReader pairs, Output output) throws IOException {
        run(attempt.job.getCombinerClass(), attempt.job.getCombinerKeyGroupingComparator(), attempt, pairs, output);
    }

    @Override
    public long reduce(Attempt attempt, PairReader pairs, Output output) throws IOException {
        JobConf job = attempt.job;
        return run(job.getReducerClass(), job.getOutputValueGroupingComparator(), attempt, pairs, output);
    }

    private static long run(Class<?> type, RawComparator<?> grouping, Attempt attempt, PairReader pairs, Output output)
            throws IOException {
        OldGroups groups = new OldGroups(pairs, untyped(grouping));
        long count = 0;
        try (Reducer<Object, Object, Object, Object> reducer =
                untyped(ReflectionUtils.newInstance(type, attempt.job))) {
            for (Object key = groups.nextKey(); key != null; key = groups.nextKey(), count++) {
                reducer.reduce(key, groups, output, attempt.reporter);
            }
        }
        return count;
    }

    private record CountingReader(RecordReader<Object, Object> reader, Counter records)
            implements RecordReader<Object, Object> {
        @Override
        public synchronized boolean next(Object key, Object value) throws IOException {
            boolean found = reader.next(key, value);
            if (found) {
                records.increment(1);
            }
            return found;
        }

        @Override
        public Object createKey() {
            return reader.createKey();
        }

        @Override
        public Object createValue() {
            return reader.createValue();
        }

        @Override
        public long getPos() throws IOException {
            return reader.getPos();
        }

        @Override
        public float getProgress() throws IOException {
            return reader.getProgress();
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }
}
