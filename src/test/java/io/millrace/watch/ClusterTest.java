package io.millrace.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes.Outcome;
import io.millrace.runtime.SessionCluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A watch on a session cluster, with no client. */
@Tag("slow")
class ClusterTest {
    private Shell shell;
    private SessionCluster cluster;

    @BeforeEach
    void start(@TempDir Path directory) throws Exception {
        shell = new Shell(directory);
        cluster = SessionCluster.start(shell.path("cluster"));
    }

    @AfterEach
    void stop() throws Exception {
        cluster.stop();
    }

    @Test
    void stopsAndResumesThroughASavepointAndSurvivesALostMachine() throws Exception {
        String watch = SessionCluster.JAR + " wordcount --watch --interval 100ms ./in -o ./out";
        shell.append("in/1", "a b\nc");
        String job = find("JobID ([0-9a-f]+)", flink("run -d -p 3 " + watch));
        shell.awaitText("out", "a\t1\nb\t1\nc\t1\n");
        assertThat(shell.call("wordcount --watch ./in -o ./out").refusal()).contains("in use");

        String savepoint = find("Path: (\\S+)", flink("stop -p ./savepoints " + job));
        shell.append("in/1", "d\n");
        flink("run -d -p 2 -s " + savepoint + " " + watch);
        shell.awaitText("out", "a\t1\nb\t1\ncd\t1\n");

        // The job runs in one TaskManager or both, and the other has room for it.
        cluster.process("taskmanager-1").destroy();
        Files.delete(shell.path("in/1"));
        shell.append("in/2", "a\n");
        shell.awaitText("out", "a\t2\nb\t1\ncd\t1\n");
    }

    private String flink(String command) throws Exception {
        Outcome outcome = cluster.flink(shell.words(command));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    private static String find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
