package io.millrace.run;

import io.millrace.pipeline.Report;
import io.millrace.runtime.Engine;
import org.apache.flink.core.execution.JobClient;

/** Follows a batch run, to show its progress. */
public interface RunListener {
    RunListener NONE = new RunListener() {};

    /** The job has been submitted, to read this many stored bytes. */
    default void started(Engine engine, JobClient job, long inputBytes) {}

    /** The job has ended, well or badly. Nothing has been written to an {@link Output.Stream} yet. */
    default void ended() {}

    /** The result is in place, and the engine is still open. */
    default void delivered(Report report) {}
}
