package io.millrace.hadoop.task;

import java.util.concurrent.Callable;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.jspecify.annotations.Nullable;

/** Keeps a task's counters, for both APIs. No task is ever timed out, so signs of life go unheard. */
final class TaskReporter extends StatusReporter implements Reporter {
    private final Counters counters = new Counters();
    private Callable<Float> progress = () -> 0f;
    private @Nullable InputSplit split;

    Counters counters() {
        return counters;
    }

    void follow(Callable<Float> readerProgress) {
        progress = readerProgress;
    }

    void setInputSplit(InputSplit inputSplit) {
        split = inputSplit;
    }

    @Override
    public InputSplit getInputSplit() {
        if (split == null) {
            throw new UnsupportedOperationException("only a map task has an input split");
        }
        return split;
    }

    @Override
    public Counters.Counter getCounter(Enum<?> name) {
        return counters.findCounter(name);
    }

    @Override
    public Counters.Counter getCounter(String group, String name) {
        return counters.findCounter(group, name);
    }

    @Override
    public void incrCounter(Enum<?> name, long amount) {
        getCounter(name).increment(amount);
    }

    @Override
    public void incrCounter(String group, String name, long amount) {
        getCounter(group, name).increment(amount);
    }

    @Override
    public float getProgress() {
        try {
            return progress.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void progress() {}

    @Override
    public void setStatus(String status) {}
}
