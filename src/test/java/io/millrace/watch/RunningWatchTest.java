package io.millrace.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.job.WordCount;
import io.millrace.run.Dataset;
import io.millrace.run.Request;
import io.millrace.run.WatchListener;
import io.millrace.run.WatchOptions;
import io.millrace.run.WatchRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A watch that keeps running, through the Java API and as a process. */
class RunningWatchTest {
    private static final WatchOptions EAGER =
            new WatchOptions(Duration.ofMillis(20), Duration.ofMinutes(1), null, false, false, false);

    private Shell shell;

    @BeforeEach
    void enter(@TempDir Path directory) throws IOException {
        shell = new Shell(directory);
        Files.createDirectory(shell.path("in"));
    }

    @Test
    void aDirectoryKeepsTheLastThreeVersions() throws Exception {
        WatchRun watch = countWordsInto("out");
        CompletableFuture<Void> running = CompletableFuture.runAsync(watch::run, task -> new Thread(task).start());
        try {
            for (int version = 1; version <= 5; version++) {
                shell.awaitText("out/_LATEST", "v00000" + version + "\n");
                assertThat(shell.rowsOfParts("out/v00000" + version))
                        .isEqualTo(version == 1 ? List.of() : List.of("a\t" + (version - 1)));
                shell.append("in/log", version < 5 ? "a\n" : "");
            }
            assertThat(shell.call("wordcount --watch ./in -O ./out").refusal()).contains("in use");
        } finally {
            watch.stop();
            running.join();
        }
        assertThat(shell.list("out")).containsExactly("_LATEST", "v000003", "v000004", "v000005");
    }

    @Test
    void aVanishedDirectoryEndsTheWatch() throws Exception {
        CompletableFuture<Void> running =
                CompletableFuture.runAsync(countWordsInto("out")::run, task -> new Thread(task).start());
        shell.awaitText("out/_LATEST", "v000001\n");
        Files.delete(shell.path("in"));
        assertThatThrownBy(running::join).hasMessageContaining("in: the watched directory is gone");
    }

    @Test
    void sigtermLeavesOnlyTheResultAndItsState() throws Exception {
        shell.append("in/1", "a\n");
        Process watch = shell.start("count -q --watch ./in -o ./out");
        try {
            shell.awaitText("out", "a\t1\n");
        } finally {
            watch.destroy();
            watch.waitFor();
        }
        assertThat(shell.read("said")).isEmpty();
        assertThat(shell.list("")).containsExactly(".out.millrace-state", "in", "out", "said", "tmp");
        assertThat(shell.list("tmp")).isEmpty();
    }

    private WatchRun countWordsInto(String output) {
        Request request = Request.of(
                        new WordCount(), Dataset.of(shell.path("in").toString()))
                .toDirectory(shell.path(output).toString())
                .build();
        return new WatchRun(request, EAGER, WatchListener.NONE);
    }
}
