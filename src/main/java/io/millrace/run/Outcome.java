package io.millrace.run;

import io.millrace.pipeline.Report;
import org.apache.flink.api.common.JobID;

/** How a batch run ended, if it did not fail. */
public sealed interface Outcome {
    /** The result is in place. */
    record Finished(Report report) implements Outcome {}

    /** The job was handed to a cluster, as {@code flink run -d} asks, and publishes its result by itself. */
    record Detached(JobID job) implements Outcome {}
}
