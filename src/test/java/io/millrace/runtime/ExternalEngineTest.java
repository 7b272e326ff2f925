package io.millrace.runtime;

import static io.millrace.runtime.SampleJobs.BLOCK_BYTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.runtime.testutils.MiniClusterResourceConfiguration;
import org.apache.flink.test.junit5.MiniClusterExtension;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExternalEngineTest {
    @Test
    void submitsToASessionClusterAtItsDefaultParallelism(@TempDir Path temp) throws Exception {
        SessionCluster cluster = SessionCluster.start(temp.resolve("a cluster"));
        // The processes share this disk, so they can load the sample job's classes where they lie.
        String classes = "[%s, %s]"
                .formatted(
                        Path.of("target/classes").toUri(),
                        Path.of("target/test-classes").toUri());
        RunOptions options = RunOptions.DEFAULT
                .withCluster(cluster.address())
                .withFlinkOptions(Map.of("pipeline.classpaths", classes));
        try (Engine engine = Engine.open(options)) {
            assertThat(engine.isEmbedded()).isFalse();
            assertThat(engine.isDetached()).isFalse();
            assertThat(engine.newEnvironment(new Configuration()).getParallelism())
                    .isEqualTo(4);
            assertThat(SampleJobs.shuffle(engine, 20, 6)).isEqualTo(20L * BLOCK_BYTES);
            assertThat(cluster.flink("list", "--all").out()).contains("FINISHED");
            for (String name : List.of("jobmanager", "taskmanager-1", "taskmanager-2")) {
                assertThat(Sockets.listeningAddresses(cluster.process(name)))
                        .isNotEmpty()
                        .allMatch(InetAddress::isLoopbackAddress);
            }
        } finally {
            cluster.stop();
        }
    }

    @Test
    void namesAClusterThatDoesNotAnswer() throws Exception {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "127.0.0.1:" + deaf.getLocalPort();

            assertThatThrownBy(() -> Engine.open(RunOptions.DEFAULT.withCluster(address)))
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessage(address + ": no Flink cluster answers there");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "localhost:port", ":1"})
    void refusesAnAddressThatIsNotHostAndPort(String address) {
        assertThatThrownBy(() -> Engine.open(RunOptions.DEFAULT.withCluster(address)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Nested
    class InFlinksContext {
        @RegisterExtension
        static final MiniClusterExtension CLUSTER =
                new MiniClusterExtension(new MiniClusterResourceConfiguration.Builder()
                        .setConfiguration(new Configuration()
                                .set(JobManagerOptions.BIND_HOST, "127.0.0.1")
                                .set(RestOptions.BIND_ADDRESS, "127.0.0.1"))
                        .setNumberSlotsPerTaskManager(3)
                        .build());

        @Test
        void usesTheContextsCluster() throws Exception {
            try (Engine engine = Engine.open(RunOptions.DEFAULT.withParallelism(2))) {
                assertThat(engine.isEmbedded()).isFalse();
                assertThat(engine.isDetached()).isFalse();
                assertThat(engine.newEnvironment(new Configuration()).getParallelism())
                        .isEqualTo(2);
                assertThat(SampleJobs.shuffle(engine, 5, 2)).isEqualTo(5L * BLOCK_BYTES);
            }
        }
    }
}
