package io.millrace.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Main;
import io.millrace.runtime.Processes;
import io.millrace.runtime.Processes.Outcome;
import io.millrace.runtime.SessionCluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every way to run a batch job gives the same bytes, and on a cluster a fault keeps its one-line cause. */
class FourWaysTest extends Sandbox {
    private static final Path SAMPLE = Path.of("datasets/wordcount").toAbsolutePath();
    private static final String WORDS = SAMPLE.resolve("input").toString();

    @Test
    void fromTheLauncher() throws Exception {
        output(shell.run("millrace wordcount -o out '" + WORDS + "'"));

        checkResult();
    }

    @Test
    void fromAnIde() throws Exception {
        output(Processes.run(Processes.java(
                Main.class, List.of(), "wordcount", "-o", path("out").toString(), WORDS)));

        checkResult();
    }

    private void checkResult() throws Exception {
        assertThat(result("out")).isEqualTo(Files.readString(SAMPLE.resolve("expected")));
    }

    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class OnASessionCluster {
        private SessionCluster cluster;

        @BeforeAll
        void startCluster(@TempDir Path home) throws Exception {
            cluster = SessionCluster.start(home);
        }

        @AfterAll
        void stopCluster() throws Exception {
            cluster.stop();
        }

        @Test
        void withFlinkRun() throws Exception {
            output(cluster.run(List.of(), "wordcount", "-o", path("out"), WORDS));

            checkResult();
            assertThat(namesIn(".")).containsExactly("out");
        }

        @Test
        void withFlinkRunDetached() throws Exception {
            output(cluster.run(List.of("-d"), "wordcount", "-O", path("out"), WORDS));

            await(() -> namesIn(".").equals(List.of("out")));
            checkResult();
        }

        @Test
        void withTheClusterOption() throws Exception {
            output(shell.run(submit("wordcount -o out '" + WORDS + "'")));

            checkResult();
        }

        @Test
        void aDetachedRunRefusesToPromiseASummary() throws Exception {
            Outcome outcome =
                    cluster.run(List.of("-d"), "wordcount", "-o", path("out"), "--summary", path("summary"), WORDS);

            assertThat(outcome.status()).isOne();
            assertThat(outcome.err()).contains("--summary needs a client that waits");
            assertThat(directory).isEmptyDirectory();
        }

        @Test
        void aBadRowIsNamedByBothClients() throws Exception {
            Path rows = write("rows", "1\nmany\n");

            Outcome outcome = cluster.run(List.of(), "max", "-o", path("out"), rows);

            assertThat(outcome.err())
                    .contains("The main method caused an error: " + rows + ":2: 'many' is not a number");
            assertThat(complaint(1, shell.run(submit("max -o out rows")))).contains("rows:2: 'many' is not a number");
            assertThat(namesIn(".")).containsExactly("rows");
        }

        /** The client has a file system of its own at {@code here}, where the cluster sees an empty directory. */
        @ParameterizedTest
        @CsvSource({"-o out here/rows, here/rows", "-o out here, only 0 of the 1 input files", "-o here/out rows, here"
        })
        void aPathThatTheClusterDoesNotShareIsNamed(String arguments, String message) throws Exception {
            write("rows", "a\n");

            Outcome outcome = shell.runWithOwnMounts(
                    "mkdir here && mount -t tmpfs tmpfs here && cp rows here\n" + submit("sort " + arguments));

            assertThat(complaint(1, outcome)).contains(message, "every machine must see");
            assertThat(namesIn(".")).containsExactly("here", "rows");
            assertThat(path("here")).isEmptyDirectory();
        }

        @Test
        void aSignalToTheClientCancelsItsJob() throws Exception {
            write("big", numbers(1, 3_000_000));
            Process client = shell.start(SLOW_JOB + " -O out --cluster " + cluster.address() + " 2>said");
            awaitWorkspace();

            client.destroy();
            client.waitFor();

            assertThat(Files.readString(path("said"))).isEmpty();
            assertThat(namesIn(".")).containsExactly("big", "said", "scratch");
            assertThat(cluster.flink("list", "--all").out()).contains("Millrace: filter (CANCELED)");
        }

        private String submit(String call) {
            return "millrace " + call + " --cluster " + cluster.address();
        }
    }
}
