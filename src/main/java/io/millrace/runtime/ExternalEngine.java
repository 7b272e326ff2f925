package io.millrace.runtime;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.concurrent.FutureUtils;
import org.jspecify.annotations.Nullable;

/** Submits to a cluster that someone else started, and that outlives this engine. */
final class ExternalEngine implements Engine {
    private static final Executor AFTER_A_PAUSE = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS);

    private final Configuration overrides;
    private final Function<Configuration, StreamExecutionEnvironment> environments;
    private final @Nullable URI dashboard;
    private final ScratchDirectory scratch;
    private final ExitHook exitHook;

    private ExternalEngine(
            RunOptions options,
            Configuration overrides,
            Function<Configuration, StreamExecutionEnvironment> environments,
            @Nullable URI dashboard) {
        this.overrides = overrides;
        this.environments = environments;
        this.dashboard = dashboard;
        this.scratch = ScratchDirectory.create(options.tempDirectory());
        this.exitHook = new ExitHook(scratch::close);
    }

    /** The context brings its own cluster, jars and file systems. */
    static Engine ofContext(RunOptions options) {
        Configuration overrides = withUserOptions(new Configuration(), options);
        return new ExternalEngine(options, overrides, StreamExecutionEnvironment::getExecutionEnvironment, null);
    }

    static Engine ofSessionCluster(String address, RunOptions options) {
        Configuration overrides = withUserOptions(SessionClusters.connection(address), options);
        // Asked even if it is not needed, so that a wrong address fails before any work.
        int defaultParallelism = SessionClusters.defaultParallelism(overrides);
        if (!overrides.contains(CoreOptions.DEFAULT_PARALLELISM)) {
            overrides.set(CoreOptions.DEFAULT_PARALLELISM, defaultParallelism);
        }
        FileSystemOptions.install(options.flinkOptions());
        URI dashboard = options.dashboard() ? URI.create("http://" + address) : null;
        return new ExternalEngine(options, overrides, StreamExecutionEnvironment::new, dashboard);
    }

    private static Configuration withUserOptions(Configuration settings, RunOptions options) {
        if (options.parallelism() > 0) {
            settings.set(CoreOptions.DEFAULT_PARALLELISM, options.parallelism());
        }
        options.publicFlinkOptions().forEach(settings::setString);
        return settings;
    }

    @Override
    public boolean isEmbedded() {
        return false;
    }

    @Override
    public boolean isDetached() {
        return !newEnvironment(new Configuration()).getConfiguration().get(DeploymentOptions.ATTACHED);
    }

    @Override
    public StreamExecutionEnvironment newEnvironment(Configuration jobSettings) {
        Configuration settings = new Configuration(jobSettings);
        settings.addAll(overrides);
        return environments.apply(settings);
    }

    @Override
    public CompletableFuture<JobExecutionResult> resultOf(JobClient job) {
        CompletableFuture<JobExecutionResult> result = new CompletableFuture<>();
        poll(job, result);
        return result;
    }

    /** If a request for the status fails, Flink's own client takes over, and retries or gives the cause. */
    private static void poll(JobClient job, CompletableFuture<JobExecutionResult> result) {
        var unused = job.getJobStatus().whenComplete((status, failure) -> {
            if (failure != null || status.isGloballyTerminalState()) {
                FutureUtils.forward(job.getJobExecutionResult(), result);
            } else {
                AFTER_A_PAUSE.execute(() -> poll(job, result));
            }
        });
    }

    @Override
    public Optional<URI> dashboard() {
        return Optional.ofNullable(dashboard);
    }

    @Override
    public Path scratchDirectory() {
        return scratch.path();
    }

    @Override
    public void close() {
        exitHook.close();
    }
}
