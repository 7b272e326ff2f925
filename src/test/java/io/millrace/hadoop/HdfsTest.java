package io.millrace.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.millrace.cli.Call;
import io.millrace.storage.Location;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HdfsTest extends RemoteFilesContract {
    private static HdfsCluster cluster;

    @BeforeAll
    static void start(@TempDir Path directory) throws IOException {
        cluster = new HdfsCluster(directory);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Override
    String root() {
        return cluster.address();
    }

    @Override
    Call call(Object... arguments) {
        return Call.of(arguments);
    }

    @Test
    void addressWithoutAHostMeansTheDefaultFileSystem() throws IOException {
        write(home.child("in"), "b\na\n");
        String directory = "hdfs:///" + home.name();

        call("sort", "-D", "fs.defaultFS=" + root(), directory + "/in", "-o", directory + "/out")
                .output();

        assertThat(read(home.child("out"))).isEqualTo("a\nb\n");
    }

    @Test
    void fileKeepsItsIdentityWhenRenamed() throws IOException {
        Location before = home.child("app.log");
        Location after = home.child("archived");
        write(before, "line\n");
        String identity = before.info().orElseThrow().identity();

        before.moveTo(after);
        write(before, "line\n");

        assertThat(after.info().orElseThrow().identity()).isEqualTo(identity);
        assertThat(before.info().orElseThrow().identity()).isNotEqualTo(identity);
    }

    @Test
    void serversComplaintIsOneLine() throws IOException {
        write(home.child("file"), "a\n");

        assertThatIOException()
                .isThrownBy(home.child("file/below/out")::create)
                .withMessageContaining("is not a directory")
                .withMessageNotContaining("\n");

        write(home.child("in"), "a\n");
        Call.Ending ending = call("sort", home.child("in"), "-o", home.child("file/below/out"))
                .run();
        assertThat(ending.status()).isNotZero();
        assertThat(ending.err()).contains("not a directory").hasLineCount(1).doesNotContain("org.apache");
    }

    @Test
    void addressThatHoldsCredentialsIsRefusedWithoutShowingThem() {
        assertThat(call("sort", root().replace("//", "//name:top/secret@") + "/in")
                        .refusal())
                .contains("must not hold credentials")
                .doesNotContain("top/secret");
    }
}
