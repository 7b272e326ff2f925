package io.millrace.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.source.watch.LogWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills real processes at random while their logs grow and rotate, and restarts them at any parallelism. The properties
 * {@code chaos.kills} (for each command) and {@code chaos.seed} make a longer or another run.
 */
class ChaosTest {
    private static final int KILLS = Integer.getInteger("chaos.kills", 3);
    private static final long SEED = Long.getLong("chaos.seed", 1);

    private final Random random = new Random(SEED);
    private Shell shell;
    private LogWriter logs;

    @BeforeEach
    void enter(@TempDir Path directory) throws IOException {
        shell = new Shell(directory);
        logs = new LogWriter(shell.path("in"), SEED);
    }

    @Test
    void aReplacedResultEndsEqualToABatchRun() throws Exception {
        survive("count -o ./out");
        assertThat(shell.read("out").lines())
                .isEqualTo(shell.succeed("count ./all").out().lines().toList());
    }

    @Test
    void anAppendedResultHoldsEachRowOnce() throws Exception {
        survive("filter -F row --append -O ./out");
        logs.assertEachRowOnceIn(shell.rowsOfParts("out"));
    }

    private void survive(String command) throws Exception {
        String watch = command + " --watch ./in --state ./state --interval 20ms --split-size 8kb";
        for (int kill = 0; kill < KILLS; kill++) {
            Process process = shell.start(watch + " -p " + (1 + random.nextInt(4)));
            try {
                // Most kills come among the rounds, and the others while the job starts and restores.
                String sign = kill == 0 || random.nextInt(4) > 0 ? "rows read" : "resuming";
                Shell.await(() -> {
                    logs.step();
                    return !process.isAlive() || shell.read("said").contains(sign);
                });
                for (int steps = random.nextInt(200); steps > 0; steps--) {
                    logs.step();
                    Thread.sleep(4);
                }
                assertThat(process.isAlive()).as(shell.read("said")).isTrue();
            } finally {
                process.destroyForcibly().waitFor();
            }
        }
        shell.append("all", logs.finish());
        assertThat(shell.succeed(watch + " --once").err()).doesNotContain("waits");
    }
}
