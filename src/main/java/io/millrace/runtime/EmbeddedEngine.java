package io.millrace.runtime;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.concurrent.FutureUtils;

/** Runs jobs on a cluster inside this process. */
final class EmbeddedEngine implements Engine {
    /** Tasks beyond the cores gain nothing, and their network buffers grow as the square. */
    private static final int MOST_TASKS = Math.max(64, 2 * Runtime.getRuntime().availableProcessors());

    private final RunOptions options;
    private final int parallelism;
    private final ScratchDirectory scratch;
    private final CompletableFuture<EmbeddedCluster> cluster;
    private final EmbeddedExecutor executor;
    private final ExitHook exitHook;

    EmbeddedEngine(RunOptions options) {
        Configuration userOptions = Configuration.fromMap(options.flinkOptions());
        this.options = options;
        this.parallelism = userOptions
                .getOptional(CoreOptions.DEFAULT_PARALLELISM)
                .orElse(
                        options.parallelism() > 0
                                ? Math.min(options.parallelism(), MOST_TASKS)
                                : Runtime.getRuntime().availableProcessors());
        this.scratch = ScratchDirectory.create(options.tempDirectory());
        this.cluster = FutureUtils.supplyAsync(
                () -> new EmbeddedCluster(
                        EmbeddedSettings.of(options, parallelism, scratch.path()), options.dashboard()),
                task -> new Thread(task, "millrace-cluster-start").start());
        this.executor = new EmbeddedExecutor(cluster);
        this.exitHook = new ExitHook(this::shutDown);
        try {
            // This searches every jar, so it comes after the cluster has begun to start.
            FileSystemOptions.install(options.flinkOptions());
        } catch (RuntimeException e) {
            exitHook.close();
            throw e;
        }
    }

    @Override
    public boolean isEmbedded() {
        return true;
    }

    @Override
    public boolean isDetached() {
        return false;
    }

    @Override
    public StreamExecutionEnvironment newEnvironment(Configuration jobSettings) {
        Configuration settings = new Configuration(jobSettings)
                .set(CoreOptions.DEFAULT_PARALLELISM, parallelism)
                .set(DeploymentOptions.TARGET, executor.getName())
                .set(DeploymentOptions.ATTACHED, true);
        options.publicFlinkOptions().forEach(settings::setString);
        return new StreamExecutionEnvironment(
                executor, settings, Thread.currentThread().getContextClassLoader());
    }

    @Override
    public CompletableFuture<JobExecutionResult> resultOf(JobClient job) {
        return job.getJobExecutionResult();
    }

    @Override
    public Optional<URI> dashboard() {
        return options.dashboard() ? cluster.join().dashboard() : Optional.empty();
    }

    @Override
    public Path scratchDirectory() {
        return scratch.path();
    }

    @Override
    public void close() {
        exitHook.close();
    }

    private void shutDown() {
        // A cluster that is still starting would write into the scratch directory again, so wait for it.
        EmbeddedCluster started = cluster.exceptionally(failure -> null).join();
        if (started != null && !executor.hasJobs()) {
            // Until it has run a job, parts of the cluster may still be making their directories.
            started.close();
        } else if (started != null) {
            executor.cancelJobs();
            // An idle cluster holds nothing of value, and nobody need wait while it stops.
            new Thread(started::close, "millrace-cluster-stop").start();
        }
        scratch.close();
    }
}
