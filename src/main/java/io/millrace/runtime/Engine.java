package io.millrace.runtime;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Flink cluster to run jobs on, one after another, and scratch space that lasts as long. */
public interface Engine extends AutoCloseable {

    /**
     * Picks Flink's context if there is one, as under {@code flink run}; else the session cluster that the options
     * name; else an embedded cluster, which starts in the background while the caller builds its job.
     *
     * @throws IllegalArgumentException if the cluster's address is not {@code HOST:PORT}
     * @throws java.io.UncheckedIOException if the temporary directory cannot be written, or the cluster does not answer
     */
    static Engine open(RunOptions options) {
        if (!StreamExecutionEnvironment.areExplicitEnvironmentsAllowed()) {
            return ExternalEngine.ofContext(options);
        }
        String cluster = options.cluster();
        return cluster == null ? new EmbeddedEngine(options) : ExternalEngine.ofSessionCluster(cluster, options);
    }

    /** Whether tasks run in this process, on a cluster of this engine's own, and so see its files. */
    boolean isEmbedded();

    /** Whether the client leaves once a job is submitted, as under {@code flink run -d}. */
    boolean isDetached();

    /** Returns an environment that submits to this engine. The user's Flink options win over the job's settings. */
    StreamExecutionEnvironment newEnvironment(Configuration jobSettings);

    /** Completes soon after an attached job ends. Flink's own client can take two seconds to notice. */
    CompletableFuture<JobExecutionResult> resultOf(JobClient job);

    /** The address of Flink's dashboard, if the options asked for one and this engine knows it. */
    Optional<URI> dashboard();

    /** A directory on this machine that only the user can read. It goes when the engine closes or the process ends. */
    Path scratchDirectory();

    /** Removes the scratch directory. An embedded engine first cancels any job that still runs. */
    @Override
    void close();
}
