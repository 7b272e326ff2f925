package io.millrace.hadoop.task;

import io.millrace.hadoop.shuffle.PairReader;
import java.util.function.ToIntBiFunction;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.OutputCommitter;

/** One of Hadoop's two APIs. A job picks one for its mapper and one for its reducer. */
interface Api {
    static Api of(boolean useNew) {
        return useNew ? NewApi.INSTANCE : OldApi.INSTANCE;
    }

    /** Opens a map task's output, which some formats do only once they know its split. */
    @FunctionalInterface
    interface Opener {
        Output open() throws Exception;
    }

    OutputCommitter newCommitter(TaskAttemptContext context) throws Exception;

    ToIntBiFunction<Object, Object> newPartitioner(Attempt attempt) throws Exception;

    /** Opens the task's part of the job's output. */
    Output openPart(Attempt attempt) throws Exception;

    void map(Attempt attempt, Object split, Opener output) throws Exception;

    void combine(Attempt attempt, PairReader pairs, Output output) throws Exception;

    /** Returns the number of groups. */
    long reduce(Attempt attempt, PairReader pairs, Output output) throws Exception;

    /** A job names its types only in its configuration, so to Millrace every key and value is an object. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    static <T> T untyped(Object part) {
        return (T) part;
    }
}
