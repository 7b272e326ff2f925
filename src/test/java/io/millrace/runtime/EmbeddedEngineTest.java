package io.millrace.runtime;

import static io.millrace.runtime.SampleJobs.BLOCK_BYTES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddedEngineTest {
    @TempDir
    Path temp;

    @Test
    void runsSeveralJobsInTurn() throws Exception {
        try (Engine engine = Engine.open(options())) {
            assertThat(engine.isEmbedded()).isTrue();
            assertThat(engine.isDetached()).isFalse();
            assertThat(engine.dashboard()).isEmpty();
            for (int blocks = 1; blocks <= 3; blocks++) {
                assertThat(SampleJobs.shuffle(engine, blocks, 2)).isEqualTo((long) blocks * BLOCK_BYTES);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 40})
    void hasBuffersForEightExchanges(int parallelism) throws Exception {
        try (Engine engine = Engine.open(options().withParallelism(parallelism))) {
            assertThat(SampleJobs.shuffle(engine, 200, 8)).isEqualTo(200L * BLOCK_BYTES);
        }
    }

    @Test
    void keepsStreamingStateInRocksDb() throws Exception {
        try (Engine engine = Engine.open(options().withMemory(64 << 20))) {
            Configuration settings = new Configuration().set(StateBackendOptions.STATE_BACKEND, "rocksdb");
            assertThat(engine.newEnvironment(settings)
                            .fromSequence(1, 100)
                            .keyBy(number -> 0, Types.INT)
                            .reduce(Long::sum)
                            .executeAndCollect(100))
                    .endsWith(5050L);
        }
    }

    @Test
    void aFailedJobGivesItsCauseAndLeavesTheEngineUsable() throws Exception {
        try (Engine engine = Engine.open(options())) {
            StreamExecutionEnvironment environment = engine.newEnvironment(SampleJobs.pipelinedBatch());
            environment.fromData("weir").map(Integer::parseInt, Types.INT).print();

            assertThatThrownBy(environment::execute).hasRootCauseInstanceOf(NumberFormatException.class);
            assertThat(SampleJobs.shuffle(engine, 1, 1)).isEqualTo(BLOCK_BYTES);
        }
    }

    @Test
    void aClusterThatCannotStartFailsTheJobAndLeavesNothing() {
        try (Engine engine = Engine.open(options().withFlinkOptions(Map.of("taskmanager.memory.segment-size", "5b")))) {
            assertThatThrownBy(() -> SampleJobs.shuffle(engine, 1, 1))
                    .rootCause()
                    .hasMessageContaining("segment");
        }
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void theUsersOptionsWin() {
        RunOptions options = options()
                .withParallelism(2)
                .withMemory(1 << 30)
                .withFlinkOptions(Map.of(
                        "parallelism.default", "3", "pipeline.name", "mine", "taskmanager.memory.managed.size", "7m"));
        try (Engine engine = Engine.open(options)) {
            StreamExecutionEnvironment environment =
                    engine.newEnvironment(new Configuration().set(PipelineOptions.NAME, "ours"));

            assertThat(environment.getParallelism()).isEqualTo(3);
            assertThat(environment.getConfiguration().get(PipelineOptions.NAME)).isEqualTo("mine");
        }
        assertThat(EmbeddedSettings.of(options, 3, temp)
                        .get(TaskManagerOptions.MANAGED_MEMORY_SIZE)
                        .getMebiBytes())
                .isEqualTo(7);
    }

    @Test
    void servesTheDashboardOnLoopbackAlone() throws Exception {
        try (Engine engine = Engine.open(options().withParallelism(3).withDashboard(true))) {
            SampleJobs.shuffle(engine, 1, 1);
            URI dashboard = engine.dashboard().orElseThrow();

            assertThat(fetch(dashboard.resolve("/index.html"))).contains("Flink");
            assertThat(fetch(dashboard.resolve("/overview"))).contains("\"slots-total\":3", "\"jobs-finished\":1");
            assertThat(Sockets.listeningAddresses(ProcessHandle.current()))
                    .isNotEmpty()
                    .allMatch(InetAddress::isLoopbackAddress);
        }
    }

    @Test
    void closingCancelsJobsAndRemovesThePrivateScratchDirectory() throws Exception {
        CompletableFuture<?> result;
        try (Engine engine = Engine.open(options())) {
            result = engine.resultOf(SampleJobs.startShuffle(engine, Long.MAX_VALUE, 1));

            assertThat(engine.scratchDirectory()).hasParentRaw(temp.toRealPath());
            assertThat(Files.getPosixFilePermissions(engine.scratchDirectory()))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
        assertThatThrownBy(result::join).hasCauseInstanceOf(JobCancellationException.class);
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void namesATemporaryDirectoryThatCannotBeWritten() throws Exception {
        Path file = Files.createFile(temp.resolve("file"));

        assertThatThrownBy(() -> Engine.open(options().withTempDirectory(file)))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith(file.toString());
    }

    private RunOptions options() {
        return RunOptions.DEFAULT.withTempDirectory(temp);
    }

    private static String fetch(URI address) throws Exception {
        try (InputStream page = address.toURL().openStream()) {
            return new String(page.readAllBytes(), UTF_8);
        }
    }
}
