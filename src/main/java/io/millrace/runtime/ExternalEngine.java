package io.millrace.runtime;

import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.flink.client.deployment.executors.RemoteExecutor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.NetUtils;
import org.jspecify.annotations.Nullable;

/** Submits to a cluster that someone else started, and that outlives this engine. */
final class ExternalEngine implements Engine {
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
        URL url = NetUtils.getCorrectHostnamePort(address);
        Configuration connection = new Configuration()
                .set(DeploymentOptions.TARGET, RemoteExecutor.NAME)
                .set(DeploymentOptions.ATTACHED, true)
                .set(RestOptions.ADDRESS, url.getHost())
                .set(RestOptions.PORT, url.getPort())
                // Flink's twenty attempts, three seconds apart, make a mistyped address look like a hang.
                .set(RestOptions.RETRY_MAX_ATTEMPTS, 2)
                .set(PipelineOptions.JARS, ownJar());
        Configuration overrides = withUserOptions(connection, options);
        FileSystem.initialize(overrides, null);
        URI dashboard = options.dashboard() ? URI.create(url.toString()) : null;
        return new ExternalEngine(options, overrides, StreamExecutionEnvironment::new, dashboard);
    }

    private static Configuration withUserOptions(Configuration settings, RunOptions options) {
        if (options.parallelism() > 0) {
            settings.set(CoreOptions.DEFAULT_PARALLELISM, options.parallelism());
        }
        options.flinkOptions().forEach(settings::setString);
        return settings;
    }

    /** Loose classes, as in an IDE, cannot be shipped: there, {@code pipeline.jars} must name the jar. */
    private static List<String> ownJar() {
        String location =
                Engine.class.getProtectionDomain().getCodeSource().getLocation().toString();
        return location.endsWith(".jar") ? List.of(location) : List.of();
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
