package io.millrace.hadoop.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes;
import io.millrace.runtime.SessionCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.example.jobs.Suite;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each sample program on Millrace and on Hadoop's local runner, and compares their files and counters. */
class SameAsHadoopTest {
    private static Samples samples;
    private static Processes.Outcome embedded;

    @BeforeAll
    static void runBoth(@TempDir Path home) throws Exception {
        samples = Samples.create(home);
        samples.onHadoop(samples.suite("expected"));
        embedded = samples.onMillrace(List.of("-p", "2"), samples.suite("embedded"));
        assertThat(embedded.status()).as(embedded.err()).isZero();
    }

    static Set<String> names() {
        return Suite.SAMPLES.keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void sameFilesAndCounters(String sample) throws IOException {
        assertSame("embedded", sample);
    }

    @Test
    void reportsEachJobAndLeavesNoLink() {
        assertThat(embedded.err())
                .contains("millrace: job \"combiner\": 5 map and 3 reduce tasks, 1,400 records read")
                .contains("join: orphans = ")
                .containsOnlyOnce("tasks ran one at a time")
                .contains("StaticFromDriver.wanted")
                .doesNotContain("INFO", "WARN");
        assertThat(Files.isSymbolicLink(samples.home().resolve("stop-words"))).isFalse();
    }

    @Test
    @Tag("slow")
    void sameOnASessionCluster(@TempDir Path directory) throws Exception {
        SessionCluster cluster = SessionCluster.start(directory);
        try {
            Processes.Outcome submitted =
                    samples.onMillrace(List.of("--cluster", cluster.address()), samples.suite("cluster"));
            assertThat(submitted.status()).as(submitted.err()).isZero();

            List<String> call = new ArrayList<>(List.of("run", SessionCluster.JAR.toString(), "hadoop", "jar"));
            call.add(samples.jar().toString());
            call.addAll(samples.suite("flinkRun"));

            Processes.Outcome run = cluster.flink(call.toArray(String[]::new));
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.out()).contains("Job has been submitted");
        } finally {
            cluster.stop();
        }

        // As on YARN, a cluster's tasks cannot see the driver's static fields.
        for (String sample : names()) {
            if (!sample.equals("staticSetByDriver")) {
                assertSame("cluster", sample);
                assertSame("flinkRun", sample);
            }
        }
    }

    private static void assertSame(String run, String sample) throws IOException {
        Map<String, String> expected = samples.contentOf("expected/" + sample);
        assertThat(expected).containsKeys("out/_SUCCESS", "counters");
        Map<String, String> actual = samples.contentOf(run + "/" + sample);
        assertThat(actual.get("counters")).as(sample).isEqualTo(expected.get("counters"));
        assertThat(actual).as(sample).isEqualTo(expected);
    }
}
