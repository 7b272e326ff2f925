package io.millrace.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.runtime.Engine;
import io.millrace.runtime.Processes;
import io.millrace.runtime.RunOptions;
import io.millrace.sink.Destination;
import io.millrace.sink.GrowingDirectory;
import io.millrace.sink.PartDirectory;
import io.millrace.sink.PartFormat;
import io.millrace.sink.VersionedDirectory;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class S3Test extends RemoteFilesContract {
    private static final String MOVING = "_SUCCESS.millrace-moving";

    private static S3Server server;

    @BeforeAll
    static void start(@TempDir Path directory) throws Exception {
        server = new S3Server(directory);
        // Opening an engine configures the file systems of this process, which the tests use too.
        Engine.open(RunOptions.DEFAULT.withFlinkOptions(server.options())).close();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Override
    String root() {
        return S3Server.BUCKET;
    }

    @Override
    Call call(Object... arguments) {
        Call call = Call.of(arguments);
        server.options().forEach((key, value) -> call.with("-D", key + "=" + value));
        return call;
    }

    /** S3 has no empty directories, but SeaweedFS goes on listing one for a while after its last file has gone. */
    @Override
    List<String> names(Location directory) throws IOException {
        List<String> names = new ArrayList<>();
        for (FileInfo entry : directory.list()) {
            if (entry.kind() == FileInfo.Kind.FILE || !names(entry.location()).isEmpty()) {
                names.add(entry.name());
            }
        }
        return names.stream().sorted().toList();
    }

    @Test
    void environmentNamesTheServerAndNoKeyReachesTheLog() throws Exception {
        write(home.child("in"), "b\na\n");
        ProcessBuilder sort = Launcher.command("sort", "--verbose", home.child("in"), "-o", home.child("out"));
        sort.command().addAll(List.of("-D", "s3.secret-key=" + S3Server.SECRET_KEY));
        sort.command().addAll(List.of("-D", "s3.access-key=" + S3Server.ACCESS_KEY));
        sort.environment().putAll(server.environment());

        Processes.Outcome outcome = Processes.run(sort);

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err()).contains("INFO").doesNotContain(S3Server.SECRET_KEY, S3Server.ACCESS_KEY);
        assertThat(read(home.child("out"))).isEqualTo("a\nb\n");
    }

    @Test
    void mapReduceProgramReadsAndWritesS3() throws Exception {
        write(home.child("in/a"), "b\na\nb\n");
        ProcessBuilder streaming = Launcher.command("hadoop", "jar", Launcher.streamingJar());
        streaming.command().addAll(List.of("-input", home + "/in", "-output", home + "/out", "-mapper", "cat"));
        streaming.command().addAll(List.of("-reducer", "uniq"));
        streaming.environment().putAll(server.environment());

        Processes.Outcome outcome = Processes.run(streaming);

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(names(home.child("out"))).containsExactly("_SUCCESS", "part-00000");
        assertThat(read(home.child("out/part-00000"))).isEqualTo("a\t\nb\t\n");
    }

    @Test
    void wrongKeyIsRefusedWithoutBeingShown() throws Exception {
        ProcessBuilder sort = Launcher.command("sort", home.child("in"));
        sort.environment().putAll(server.environment());
        sort.environment().put("AWS_SECRET_ACCESS_KEY", "mistyped-secret");

        Processes.Outcome outcome = Processes.run(sort);

        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.err()).contains("403").hasLineCount(1).doesNotContain("mistyped-secret");
    }

    @Test
    void successNeverStandsBesideMissingParts() throws IOException {
        Location staged = home.child("staged");
        Location result = home.child("out");
        for (int part = 0; part < 8; part++) {
            write(staged.child("part-r-0000" + part), "row\n");
        }
        write(staged.child("_SUCCESS"), "");

        CompletableFuture<Void> publishing = CompletableFuture.runAsync(() -> {
            try {
                new PartDirectory(result, PartFormat.PLAIN, false, true).publish(staged);
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        });
        while (!result.child("_SUCCESS").exists()) {
            assertThat(publishing).isNotCompletedExceptionally();
        }

        assertThat(names(result)).hasSize(9);
        publishing.join();
    }

    @Test
    void resultThatAKillLeftHalfSetAsideIsPutBack() throws IOException {
        Location result = home.child("out");
        write(home.child(".out.millrace-old/part-r-00000"), "first\n");
        write(result.child("part-r-00001"), "second\n");
        write(result.child(MOVING), "");

        new PartDirectory(result, PartFormat.PLAIN, true, true).prepare();

        assertThat(names(result)).containsExactly("_SUCCESS", "part-r-00000", "part-r-00001");
        assertThat(names(home)).containsExactly("out");
    }

    @Test
    void versionThatAKillLeftHalfPublishedIsFinished() throws IOException {
        Location result = home.child("out");
        write(result.child("v000001/part-r-00000"), "first\n");
        write(home.child("staged/part-r-00001"), "second\n");
        write(home.child("staged").child(MOVING), "");

        new VersionedDirectory(result, PartFormat.PLAIN, true).publish(home.child("staged"));

        assertThat(names(result)).containsExactly("_LATEST", "v000001");
        assertThat(names(result.child("v000001"))).containsExactly("_SUCCESS", "part-r-00000", "part-r-00001");
    }

    @Test
    void appendedPartThatAKillLeftInBothPlacesCountsOnce() throws IOException {
        Location result = home.child("out");
        write(result.child("part-r-00000"), "new\n");
        write(home.child("staged/part-r-00000"), "new\n");
        write(home.child("staged/_FIRST-0"), "");
        Destination growing = new GrowingDirectory(result, PartFormat.PLAIN, true);

        growing.publish(home.child("staged"));

        assertThat(names(result)).containsExactly("_SUCCESS", "part-r-00000");
    }
}
