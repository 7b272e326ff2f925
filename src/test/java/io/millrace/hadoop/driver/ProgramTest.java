package io.millrace.hadoop.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.hadoop.HdfsCluster;
import io.millrace.hadoop.Launcher;
import io.millrace.runtime.Processes;
import io.millrace.runtime.Processes.Outcome;
import io.millrace.storage.Compression;
import io.millrace.storage.Location;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.example.jobs.Tutorial;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user sees of a driver that runs through the launcher. */
class ProgramTest {
    @TempDir
    Path home;

    private Samples samples;

    @BeforeEach
    void pack() throws Exception {
        samples = Samples.create(home);
    }

    @Test
    void mapperThatThrowsShowsItsExceptionAndLeavesNoOutput() throws Exception {
        Files.writeString(home.resolve("in/text/c.txt"), "poison\n");

        Outcome outcome = tutorial();

        assertThat(outcome.status()).isEqualTo(7);
        assertThat(outcome.out()).isEqualTo("hello from the driver\n");
        assertThat(outcome.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).endsWith("INFO Tutorial - submitting"),
                        line -> assertThat(line)
                                .contains("failed: map task 2: org.example.jobs.Tutorial$Indigestion: cannot swallow")
                                .contains("at org.example.jobs.Tutorial$Fussy.map(Tutorial.java:"));
        assertThat(home.resolve("out")).isEmptyDirectory();
    }

    @Test
    void unsupportedFeatureIsRefusedByNameBeforeTheJobStarts() throws Exception {
        Outcome outcome = tutorial("-Dmapreduce.map.skip.maxrecords=1");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("skipping bad records is not supported", "mapreduce.map.skip.maxrecords");
        assertThat(home.resolve("out")).doesNotExist();
    }

    @Test
    void wrongCallsAreExplained() {
        assertThat(Call.of("hadoop", "fs", "-ls").refusal()).contains("jar JAR");
        assertThat(Call.of("hadoop", "jar", home.resolve("none.jar")).refusal()).contains("no such file");
        assertThat(Call.of("hadoop", "jar", samples.jar()).refusal()).contains("names no main class");
    }

    @Test
    @Tag("slow")
    void driverThatNamesHdfsAndYarnItselfGivesWhatHadoopDoes(@TempDir Path disks) throws Exception {
        try (HdfsCluster hdfs = new HdfsCluster(disks)) {
            Location root = Location.of(hdfs.address());
            try (OutputStream out = root.child("input/a").create()) {
                Files.copy(home.resolve("in/text/a.txt"), out);
            }
            String driver = Tutorial.class.getName();

            samples.onHadoop(List.of(driver, "-Dtutorial.framework=local", hdfs.address(), "/input", "/a/expected"));
            Outcome outcome = samples.onMillrace(List.of(), List.of(driver, hdfs.address(), "/input", "/a/actual"));

            assertThat(outcome.status()).as(outcome.err()).isZero();
            for (String name : List.of("_SUCCESS", "part-r-00000", "part-r-00001", "part-r-00002")) {
                try (InputStream expected = root.child("a/expected/" + name).read(0);
                        InputStream actual = root.child("a/actual/" + name).read(0)) {
                    assertThat(actual.readAllBytes()).isEqualTo(expected.readAllBytes());
                }
            }
        }
    }

    @Test
    @Tag("slow")
    void siteFilesNameHdfsWhereTheScriptIsToo(@TempDir Path disks) throws Exception {
        try (HdfsCluster hdfs = new HdfsCluster(disks)) {
            Location root = Location.of(hdfs.address());
            for (String name : List.of("count.sh", "stop.txt")) {
                try (OutputStream out = root.child(name).create()) {
                    Files.copy(home.resolve("in").resolve(name), out);
                }
            }
            Files.writeString(home.resolve("core-site.xml"), """
                    <configuration><property><name>fs.defaultFS</name><value>%s</value></property></configuration>
                    """.formatted(hdfs.address()));
            ProcessBuilder call =
                    streamingCommand("-files hdfs:///count.sh -input /stop.txt -output /out -mapper count.sh");
            call.environment().put("HADOOP_CONF_DIR", home.toString());

            Outcome outcome = Processes.run(call);

            assertThat(outcome.err()).contains("5 records read, 5 written", "script: runs = 1");
            assertThat(root.child("out/_SUCCESS").exists()).isTrue();
        }
    }

    @Test
    @Tag("slow")
    void exceptionOfTheDriverIsOneLine() throws Exception {
        Files.createDirectory(home.resolve("out"));

        Outcome outcome = tutorial();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err())
                .contains("out already exists, at org.example.jobs.Tutorial.main")
                .hasLineCount(2);
    }

    @Test
    @Tag("slow")
    void zstandardNeedsNoNativeHadoop() throws Exception {
        try (OutputStream out = Compression.ZSTD.compress(Files.newOutputStream(home.resolve("in.zst")))) {
            out.write("b\na\n".getBytes(UTF_8));
        }

        Outcome outcome = streaming("-Dmapreduce.output.fileoutputformat.compress=true"
                + " -Dmapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.ZStandardCodec"
                + " -input in.zst -output out -mapper cat");

        assertThat(outcome.status()).as(outcome.err()).isZero();
        try (InputStream in = Compression.ZSTD.decompress(Files.newInputStream(home.resolve("out/part-00000.zst")))) {
            assertThat(in).hasContent("a\t\nb\t\n");
        }
    }

    @Test
    @Tag("slow")
    void fileThatWouldHideACacheFileIsRefused() throws Exception {
        Files.writeString(home.resolve("count.sh"), "another script");

        Outcome outcome = streaming("-files in/count.sh -input in/orders -output out -mapper count.sh");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("count.sh in place of the cache file");
        assertThat(home.resolve("count.sh")).hasContent("another script");
    }

    @Test
    @Tag("slow")
    void stoppedJobLeavesNoOutputAndNoLink() throws Exception {
        Files.writeString(home.resolve("in/wait.sh"), "#!/bin/sh\ntouch started\ncat\nsleep 20\n");
        Process process = streamingCommand("-files in/wait.sh -input in/stop.txt -output out -mapper wait.sh")
                .start();
        try {
            while (!Files.exists(home.resolve("started"))) {
                assertThat(process.isAlive()).isTrue();
                Thread.sleep(50);
            }
            List<ProcessHandle> scripts = process.descendants().toList();
            process.destroy();
            process.waitFor();
            scripts.forEach(ProcessHandle::destroy);
        } finally {
            process.destroyForcibly();
        }

        assertThat(home.resolve("out")).isEmptyDirectory();
        assertThat(Files.isSymbolicLink(home.resolve("wait.sh"))).isFalse();
    }

    private Outcome tutorial(String... settings) throws Exception {
        List<String> program = new ArrayList<>(List.of(Tutorial.class.getName()));
        program.addAll(List.of(settings));
        program.addAll(List.of("file:///", home.resolve("in/text").toString().substring(1), home + "/out"));
        return samples.onMillrace(List.of(), program);
    }

    private Outcome streaming(String arguments) throws Exception {
        return Processes.run(streamingCommand(arguments));
    }

    private ProcessBuilder streamingCommand(String arguments) throws Exception {
        ProcessBuilder builder = Launcher.command("hadoop", "jar", Launcher.streamingJar());
        builder.command().addAll(List.of(arguments.split(" ")));
        return builder.directory(home.toFile());
    }
}
