package io.millrace.watch;

import static org.apache.flink.core.execution.SavepointFormatType.CANONICAL;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes.Outcome;
import io.millrace.runtime.SessionCluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.apache.flink.api.common.JobID;
import org.apache.flink.client.program.ClusterClient;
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

    /** Whatever the source says to a reader as it ends makes the stop fail, and a busy source has much to say. */
    @Test
    void takesSavepointsAndStopsInTheMiddleOfWork() throws Exception {
        String watch = SessionCluster.JAR + " wordcount --watch --interval 1ms ./in -o ./out";
        String savepoints = shell.path("savepoints").toUri().toString();
        String resume = "";
        int rows = 0;
        try (ClusterClient<?> client = cluster.client()) {
            for (int stop = 0; stop < Integer.getInteger("stops", 4); stop++) {
                shell.append("in/1", "a\n");
                JobID job = JobID.fromHexString(find("JobID ([0-9a-f]+)", flink("run -d -p 4 " + resume + watch)));
                shell.awaitText("out", "a\t" + ++rows + "\n");

                rows += appendUntil(client.triggerSavepoint(job, savepoints, CANONICAL));
                shell.awaitText("out", "a\t" + rows + "\n");

                Future<String> stopped = client.stopWithSavepoint(job, false, savepoints, CANONICAL);
                rows += appendUntil(stopped);
                resume = "-s " + stopped.get() + " ";
            }
        }
    }

    /** Returns how many rows it wrote. */
    private int appendUntil(Future<String> savepoint) throws Exception {
        int rows = 0;
        for (; !savepoint.isDone(); rows++) {
            shell.append("in/1", "a\n");
            Thread.sleep(1);
        }
        assertThat(savepoint.get()).contains("savepoint-");
        return rows;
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
