package io.millrace.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.core.execution.JobClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an embedded engine does to its process, and leaves behind it. */
class EngineProcessTest {
    @TempDir
    Path temp;

    @Test
    void endsByItselfWhereNoHostNameResolves(@TempDir Path etc) throws Exception {
        Path noHosts = Files.createFile(etc.resolve("hosts"));

        Outcome outcome = Processes.run(
                Processes.java(Shuffle.class, List.of("-Djdk.net.hosts.file=" + noHosts), temp.toString(), "1"));

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void runsWithoutTheOptionalRpcJarAsADependentProjectDoes() throws Exception {
        String classPath = System.getProperty("java.class.path");
        String without = classPath.replaceFirst("flink-rpc-akka-[0-9.]+jar", "absent.jar");
        assertThat(without).isNotEqualTo(classPath);

        Outcome outcome = Processes.run(Processes.java(Shuffle.class, List.of("-cp", without), temp.toString(), "1"));

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void sigtermRemovesTheScratchDirectory() throws Exception {
        Process process = startEndlessJob();
        assertThat(temp).isNotEmptyDirectory();

        process.destroy();
        process.waitFor();

        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aSweepRemovesWhatAKilledRunLeftAndNothingElse() throws Exception {
        Path bystander = Files.createDirectory(temp.resolve("millrace-scratch-notes"));
        try (ScratchDirectory ours = ScratchDirectory.create(temp)) {
            // Had this sweep dropped our lock, the other process would remove our directory.
            ScratchDirectory.create(temp).close();
            Process process = startEndlessJob();
            try {
                ScratchDirectory.create(temp).close();
                assertThat(temp.toFile().list()).hasSize(3);
            } finally {
                process.destroyForcibly().waitFor();
            }

            ScratchDirectory.create(temp).close();

            assertThat(temp.toFile().list())
                    .containsExactlyInAnyOrder(
                            bystander.getFileName().toString(),
                            ours.path().getFileName().toString());
        }
    }

    private Process startEndlessJob() throws Exception {
        Process process = Processes.java(Shuffle.class, List.of(), temp.toString(), Long.toString(Long.MAX_VALUE))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.inputReader().readLine()).isEqualTo("submitted");
        return process;
    }

    /** Takes a temporary directory and a number of blocks. */
    static final class Shuffle {
        private Shuffle() {}

        public static void main(String[] arguments) throws Exception {
            try (Engine engine = Engine.open(RunOptions.DEFAULT.withTempDirectory(Path.of(arguments[0])))) {
                JobClient job = SampleJobs.startShuffle(engine, Long.parseLong(arguments[1]), 1);
                System.out.println("submitted");
                engine.resultOf(job).get();
            }
        }
    }
}
