package io.millrace.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What holds on HDFS and on S3 alike. */
abstract class RemoteFilesContract {
    Location home;

    abstract String root();

    /** A call with the options that reach the server. */
    abstract Call call(Object... arguments);

    @BeforeEach
    void pickDirectory() {
        home = Location.of(root()).child(UUID.randomUUID().toString());
    }

    @Test
    void readsDirectoriesAndGlobsInSplitsAndWritesOneFile() throws IOException {
        String numbers = IntStream.range(0, 300).mapToObj(n -> n + "\n").collect(Collectors.joining());
        write(home.child("in/a b%20+.txt"), numbers);
        write(home.child("in/_SUCCESS"), "passed over\n");
        write(home.child("more/x.log"), "300\n");
        Location result = home.child("sorted.txt");

        call("sort", "-n", "--split-size", "300b", home.child("in"), home.child("m*/*.log"), "-o", result)
                .output();

        assertThat(read(result)).isEqualTo(numbers + "300\n");
        assertThat(names(home)).containsExactly("in", "more", "sorted.txt");
        assertThat(call("sort", home.child("in"), "-o", result).refusal()).contains("exists; --overwrite");
        assertThat(call("sort", home.child("missing")).refusal()).contains("missing: no such file");
    }

    @Test
    void replacesADirectoryOfSequenceFilesAndLeavesNothingBeside() throws IOException {
        write(home.child("in"), "x y x\n");
        Location result = home.child("out");
        write(result.child("part-r-00007"), "old\n");
        write(result.child("_SUCCESS"), "");
        write(home.child(".out.millrace-8000000000000000/part"), "left by a killed run");

        call("wordcount", home.child("in"), "-O", result, "--overwrite", "--output-format", "seq")
                .output();

        assertThat(names(result)).contains("_SUCCESS", "part-r-00000").doesNotContain("part-r-00007");
        assertThat(names(home)).containsExactly("in", "out");
        assertThat(call("sort", "--format", "seq", result).output()).isEqualTo("x\t2\ny\t1\n");
    }

    @Test
    void watchResumesFromRemoteState() throws IOException {
        write(home.child("in/1"), "a b\n");
        Location result = home.child("out");
        Call catchUp = call("wordcount", "--watch", "--once", home.child("in"), "-O", result, "-p", 1)
                .with("--state", home.child("state"));
        catchUp.output();
        // Had the state been lost, so would this file's words be.
        home.child("in/1").delete();
        write(home.child("in/2"), "b c\n");

        catchUp.output();

        assertThat(read(result.child("_LATEST"))).isEqualTo("v000002\n");
        assertThat(read(result.child("v000002/part-r-00000"))).isEqualTo("a\t1\nb\t2\nc\t1\n");
    }

    @Test
    void replacedFileIsNeverMissingOrPartial() throws IOException {
        Location target = home.child("result");
        List<String> versions = List.of("a".repeat(5000), "b".repeat(70_000));
        write(target, versions.get(0));

        CompletableFuture<Void> replacing = CompletableFuture.runAsync(() -> {
            for (int round = 1; round <= 10; round++) {
                try {
                    write(home.child("draft"), versions.get(round % 2));
                    home.child("draft").moveTo(target);
                } catch (IOException e) {
                    throw new AssertionError(e);
                }
            }
        });

        while (!replacing.isDone()) {
            assertThat(versions).contains(read(target));
        }
        replacing.join();
    }

    @Test
    void lockExcludesOthersUntilItIsClosed() throws IOException {
        Location file = home.child("lock");
        Closeable first = file.tryLock().orElseThrow();
        assertThat(file.tryLock()).isEmpty();
        first.close();
        file.tryLock().orElseThrow().close();
        assertThat(file.exists()).isFalse();
    }

    @Test
    void lockOfAnEndedProcessIsFreeOnlyOnItsOwnMachine() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        write(home.child("here"), InetAddress.getLocalHost().getHostName() + " " + ended.pid() + " x");
        write(home.child("there"), "another-machine " + ended.pid() + " x");

        home.child("here").tryLock().orElseThrow().close();
        assertThat(home.child("there").tryLock()).isEmpty();
    }

    static void write(Location file, String text) throws IOException {
        try (OutputStream out = file.create()) {
            out.write(text.getBytes(UTF_8));
        }
    }

    static String read(Location file) throws IOException {
        try (InputStream in = file.read(0)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    List<String> names(Location directory) throws IOException {
        return directory.list().stream().map(FileInfo::name).sorted().toList();
    }
}
