package io.millrace.guarantees;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.millrace.cli.Call;
import io.millrace.runtime.Processes.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a batch run is ended, the old result or the new one is there, whole. */
class KillTest extends Sandbox {
    private static final String OLD = numbers(1, 3);
    private static final String NEW = numbers(1, 100_000);
    private static final int KILLED = 128 + 9;

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalEndsTheRunQuietlyAndLeavesOnlyTheOldResult(String signal, int status) throws Exception {
        write("big", numbers(1, 3_000_000));
        write("out/part-r-00000", OLD);
        write("out/_SUCCESS", "");
        // A process that a script started in the background would inherit a deaf ear for SIGINT.
        Process run = shell.start("env --default-signal " + SLOW_JOB + " -O out --overwrite 2>said");
        awaitWorkspace();

        output(shell.run("kill -" + signal + " " + run.pid()));

        assertThat(run.waitFor()).isEqualTo(status);
        assertThat(path("said")).isEmptyFile();
        assertThat(namesIn(".")).containsExactly("big", "out", "said", "scratch");
        assertThat(path("scratch")).isEmptyDirectory();
        assertThat(result("out")).isEqualTo(OLD);
    }

    @Test
    void aSignalWhileReadingAPipeLeavesNothing() throws Exception {
        Process run = shell.start("millrace sort --temp-dir scratch -o out 2>said");
        // More than a pipe holds, so the run is reading by the time that this returns.
        run.getOutputStream().write(new byte[1 << 20]);

        run.toHandle().destroy();

        assertThat(run.waitFor()).isEqualTo(143);
        assertThat(path("said")).isEmptyFile();
        assertThat(namesIn(".")).containsExactly("said", "scratch");
        assertThat(path("scratch")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-o", "-O"})
    void killedAtRandomMoments(String option) throws Exception {
        killAtRandom(option, new Random(1), 2);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"-o", "-O"})
    void killedAtMoreRandomMoments(String option) throws Exception {
        killAtRandom(option, new Random(2), 5);
    }

    private void killAtRandom(String option, Random random, int kills) throws Exception {
        write("new", NEW);
        String command = "millrace sort -qn --temp-dir scratch --overwrite " + option + " results/out new";
        long start = System.nanoTime();
        output(shell.run(command));
        long duration = System.nanoTime() - start;
        for (int kill = 0; kill < kills; kill++) {
            writeOldResult(option);
            Process run = shell.start(command);
            // The first half goes on starting Java.
            run.waitFor(random.nextLong(duration / 2, duration), NANOSECONDS);
            run.destroyForcibly().waitFor();
            checkRecovery(option);
        }
    }

    /** A random kill hardly ever falls between two renames, so strace delivers one at each in turn. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"-o, .", "-O, .", "-O, results/out"})
    void killedAtEachRename(String option, String workingDirectory) throws Exception {
        assumeTrue(shell.run("strace -o /dev/null true").status() == 0, "needs strace");
        write("new", NEW);
        int renames = 1;
        for (int status = KILLED; status == KILLED; ) {
            writeOldResult(option);
            Outcome run = shell.run("""
                    top=$PWD && cd %s
                    strace -f -o /dev/null -e trace=/^rename -e inject=/^rename:signal=KILL:when=%d \\
                        millrace sort -qn -p 2 --temp-dir "$top/scratch" --overwrite %s "$top/results/out" "$top/new"
                    """.formatted(workingDirectory, ++renames, option));
            status = run.status();
            assertThat(status).as(run.err()).isIn(0, KILLED);
            if (Files.exists(path("results/out/_SUCCESS")) || option.equals("-o")) {
                assertThat(result("results/out")).isIn(OLD, NEW);
            }
            checkRecovery(option);
        }
        assertThat(renames).isGreaterThan(2);
    }

    private void writeOldResult(String option) throws IOException {
        Call.of("sort", "-n", "--overwrite", "--temp-dir", path("scratch"), option, path("results/out"))
                .reading(OLD)
                .output();
        assertThat(namesIn("results")).containsExactly("out");
        assertThat(path("scratch")).isEmptyDirectory();
    }

    /** The next run finds a whole result, which it refuses to replace, and the one after that clears the leftovers. */
    private void checkRecovery(String option) throws IOException {
        assertThat(Call.of("sort", option, path("results/out"), path("new")).refusal())
                .contains("--overwrite");
        assertThat(result("results/out")).isIn(OLD, NEW);
        writeOldResult(option);
    }
}
