package io.millrace.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import org.apache.flink.client.deployment.StandaloneClusterId;
import org.apache.flink.client.deployment.executors.RemoteExecutor;
import org.apache.flink.client.program.rest.RestClusterClient;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.runtime.rest.messages.ClusterConfigurationInfoHeaders;
import org.apache.flink.runtime.rest.messages.ConfigurationInfo;
import org.apache.flink.runtime.rest.messages.EmptyMessageParameters;
import org.apache.flink.runtime.rest.messages.EmptyRequestBody;
import org.apache.flink.util.NetUtils;

/** Works out what a Flink installation would know about its session cluster, from the address alone. */
final class SessionClusters {
    private SessionClusters() {}

    /** The settings that submit a job, with Millrace's jar, to {@code HOST:PORT}. */
    static Configuration connection(String address) {
        URL url = NetUtils.getCorrectHostnamePort(address);
        if (url.getHost().isEmpty()) {
            throw new IllegalArgumentException(address + ": a cluster's address is HOST:PORT");
        }
        return new Configuration()
                .set(DeploymentOptions.TARGET, RemoteExecutor.NAME)
                .set(DeploymentOptions.ATTACHED, true)
                .set(RestOptions.ADDRESS, url.getHost())
                .set(RestOptions.PORT, url.getPort())
                .set(PipelineOptions.JARS, ownJar());
    }

    static int defaultParallelism(Configuration connection) {
        // Flink's twenty attempts, three seconds apart, would make a mistyped address look like a hang.
        Configuration impatient = new Configuration(connection).set(RestOptions.RETRY_MAX_ATTEMPTS, 0);
        try (var client = new RestClusterClient<>(impatient, StandaloneClusterId.getInstance())) {
            ConfigurationInfo entries = client.sendRequest(
                            ClusterConfigurationInfoHeaders.getInstance(),
                            EmptyMessageParameters.getInstance(),
                            EmptyRequestBody.getInstance())
                    .join();
            Configuration cluster = new Configuration();
            entries.forEach(entry -> cluster.setString(entry.getKey(), entry.getValue()));
            return cluster.get(CoreOptions.DEFAULT_PARALLELISM);
        } catch (Exception e) {
            String address = connection.get(RestOptions.ADDRESS) + ":" + connection.get(RestOptions.PORT);
            throw new UncheckedIOException(address + ": no Flink cluster answers there", new IOException(e));
        }
    }

    /** Loose classes, as in an IDE, cannot be shipped: there, {@code pipeline.jars} must name the jar. */
    private static List<String> ownJar() {
        String location =
                Engine.class.getProtectionDomain().getCodeSource().getLocation().toString();
        return location.endsWith(".jar") ? List.of(location) : List.of();
    }
}
