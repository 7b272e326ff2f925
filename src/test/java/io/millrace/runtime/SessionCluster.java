package io.millrace.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.millrace.runtime.Processes.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.flink.client.deployment.StandaloneClusterId;
import org.apache.flink.client.program.ClusterClient;
import org.apache.flink.client.program.rest.RestClusterClient;

/** The cluster of {@code make cluster-start}, on free ports: a JobManager and two TaskManagers, each a process. */
public final class SessionCluster {
    /** The jar for {@code flink run}. */
    public static final Path JAR = Processes.DISTRIBUTION.resolve("millrace.jar");

    private final Path directory;
    private final int restPort;
    private final int rpcPort;

    private SessionCluster(Path directory) throws IOException {
        this.directory = directory;
        try (ServerSocket rest = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ServerSocket rpc = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            this.restPort = rest.getLocalPort();
            this.rpcPort = rpc.getLocalPort();
        }
    }

    /** Returns once both TaskManagers have joined. Logs and process ids go in the directory. */
    public static SessionCluster start(Path directory) throws IOException, InterruptedException {
        assumeTrue(Files.exists(JAR), "needs make build");
        SessionCluster cluster = new SessionCluster(directory);
        cluster.startWhatIsMissing();
        return cluster;
    }

    /** Brings back any TaskManager that has ended. */
    public void startWhatIsMissing() throws IOException, InterruptedException {
        Outcome started = script("cluster", "start");
        assertThat(started.status()).as(started.err()).isZero();
    }

    /** The {@code HOST:PORT} for {@code --cluster}. */
    public String address() {
        return "127.0.0.1:" + restPort;
    }

    /** The caller closes it. */
    public ClusterClient<?> client() throws Exception {
        return new RestClusterClient<>(SessionClusters.connection(address()), StandaloneClusterId.getInstance());
    }

    /** Runs Flink's command line against this cluster. */
    public Outcome flink(String... arguments) throws IOException, InterruptedException {
        return script("flink", arguments);
    }

    /** Runs a Millrace command with {@code flink run} and these options of Flink's. */
    public Outcome run(List<String> options, Object... command) throws IOException, InterruptedException {
        return flink(Stream.of(List.of("run"), options, List.of(JAR), List.of(command))
                .flatMap(List::stream)
                .map(Object::toString)
                .toArray(String[]::new));
    }

    /** The process of {@code jobmanager}, {@code taskmanager-1} or {@code taskmanager-2}. */
    public ProcessHandle process(String name) throws IOException {
        String id = Files.readString(directory.resolve(name + ".pid")).strip();
        return ProcessHandle.of(Long.parseLong(id)).orElseThrow();
    }

    /** Returns when the process has died, without a chance to say goodbye. */
    public void kill(String name) throws IOException, InterruptedException {
        ProcessHandle process = process(name);
        process.destroyForcibly();
        // Nobody need reap an orphan, so it may stay for ever as a zombie, which has no command.
        while (process.info().command().isPresent()) {
            Thread.sleep(10);
        }
    }

    public void stop() throws IOException, InterruptedException {
        assertThat(script("cluster", "stop").status()).isZero();
    }

    private Outcome script(String name, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("src/cluster/" + name);
        builder.command().addAll(List.of(arguments));
        builder.environment()
                .putAll(Map.of(
                        "CLUSTER_DIR", directory.toString(),
                        "REST_PORT", Integer.toString(restPort),
                        "RPC_PORT", Integer.toString(rpcPort)));
        return Processes.run(builder);
    }
}
