package io.millrace.hadoop.task;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskCounter;

/** A task's part of the job's output, which counts the records in it. */
record CountedOutput(Output part, Counter records) implements Output {
    static Output openPart(Attempt attempt, TaskCounter counter) throws Exception {
        return new CountedOutput(attempt.api.openPart(attempt), attempt.reporter.getCounter(counter));
    }

    @Override
    public void collect(Object key, Object value) throws IOException {
        part.collect(key, value);
        records.increment(1);
    }

    @Override
    public void close() throws IOException {
        part.close();
    }
}
