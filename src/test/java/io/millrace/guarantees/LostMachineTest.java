package io.millrace.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.runtime.SessionCluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A TaskManager is killed under a job that has tasks on both, and then another joins. */
@Tag("slow")
class LostMachineTest extends Sandbox {
    private SessionCluster cluster;

    @BeforeEach
    void startCluster(@TempDir Path home) throws Exception {
        cluster = SessionCluster.start(home);
    }

    @AfterEach
    void stopCluster() throws Exception {
        cluster.stop();
    }

    @Test
    void aBatchJobStartsAgain() throws Exception {
        String rows = numbers(1, 1_000_000);
        write("rows", rows);
        // Compressing takes long enough for the kill to fall between the first part and the last.
        Process client =
                shell.start("millrace sort -n --compress xz -O out rows --cluster " + cluster.address() + " 2>said");
        awaitWorkspace();

        cluster.kill("taskmanager-1");
        assertThat(path("out")).doesNotExist();
        cluster.startWhatIsMissing();

        assertThat(client.waitFor()).as(result("said")).isZero();
        assertThat(Call.of("filter", "-e", ".", path("out")).output()).isEqualTo(rows);
        assertThat(namesIn(".")).containsExactly("out", "rows", "said");
    }

    @Test
    void aWatchResumesAndCountsEachRowOnce() throws Exception {
        write("in/1", "a\nb\n");
        output(cluster.run(List.of("-d"), "count", "--watch", "--interval", "100ms", "-o", path("out"), path("in")));
        await(() -> Files.exists(path("out")));
        Files.delete(path("in/1"));
        write("in/2", "a\n".repeat(1_000_000));

        cluster.kill("taskmanager-1");
        cluster.startWhatIsMissing();
        write("in/3", "c\n");

        await(() -> result("out").contains("c"));
        assertThat(result("out")).isEqualTo("a\t1000001\nb\t1\nc\t1\n");
    }
}
