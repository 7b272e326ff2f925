package io.millrace.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.storage.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a watch resumes from, and what it refuses. */
class StateTest {
    private static final String COUNT = "count --watch --once --state ./state ./in -o ./out";

    private Shell shell;

    @BeforeEach
    void enter(@TempDir Path directory) throws IOException {
        shell = new Shell(directory);
        shell.append("in/1", "a\n");
    }

    @Test
    void resumesSaysSoAndWritesOnlyWhatIsMissing() throws IOException {
        shell.succeed(COUNT);
        assertThat(Files.getPosixFilePermissions(shell.path("state")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        Files.delete(shell.path("in/1"));
        FileTime written = Files.getLastModifiedTime(shell.path("out"));
        assertThat(shell.succeed(COUNT.replace("./in", "./in/.")).err()).contains("resuming");
        assertThat(Files.getLastModifiedTime(shell.path("out"))).isEqualTo(written);

        Files.delete(shell.path("out"));
        shell.succeed(COUNT);
        assertThat(shell.read("out")).isEqualTo("a\t1\n");
        assertThat(shell.list("state/checkpoints"))
                .filteredOn(name -> name.startsWith("chk-"))
                .hasSizeLessThan(3);
        assertThat(shell.list("")).containsExactly("in", "out", "state");

        shell.append("in/2", "b\n");
        shell.succeed(COUNT + " --fresh");
        assertThat(shell.read("out")).isEqualTo("b\t1\n");
    }

    @Test
    void refusesStateThatIsForeignOrDamaged() throws IOException {
        // Enough for RocksDB's files to stand beside the checkpoint's metadata.
        shell.append(
                "in/2", IntStream.range(0, 20_000).mapToObj(row -> row + "\n").collect(Collectors.joining()));
        shell.succeed(COUNT);
        assertThat(shell.call(COUNT + " -i").refusal()).contains("other inputs or options", "--fresh");
        assertThat(shell.call(COUNT + " ./in/1").refusal()).contains("other inputs or options");

        String manifest = shell.read("state/manifest");
        Files.writeString(shell.path("state/manifest"), manifest.replaceAll("version=.*", "version=99"));
        assertThat(shell.call(COUNT).refusal()).contains("format version 99");
        Files.writeString(shell.path("state/manifest"), manifest);

        for (String file : shell.list("state/checkpoints/shared")) {
            Files.writeString(shell.path("state/checkpoints/shared/" + file), "");
        }
        assertThat(shell.call(COUNT).refusal()).contains("damaged", "cut off");
        Location.of(shell.path("state/checkpoints")).delete();
        assertThat(shell.call(COUNT).refusal()).contains("damaged", "no checkpoint");
    }

    @Test
    void refusesWrongCallsBeforeAnyWork() throws IOException {
        shell.append("mine/thesis", "precious");
        assertThat(shell.call("count --watch ./in -o ./mine/thesis").refusal()).contains("--overwrite");
        assertThat(shell.call("count --watch ./in -o ./out --state ./mine").refusal())
                .contains("thesis");
        assertThat(shell.call("count --watch ./in -o ./out --state ./in/state").refusal())
                .contains("inside the input");
        assertThat(shell.call("count --watch ./in -o ./in/out").refusal()).contains("inside the input");
        assertThat(shell.call("count --watch ./nowhere").refusal()).contains("nowhere");
        assertThat(shell.call("count --watch").refusal()).contains("standard input");
        assertThat(shell.call("count --once ./in").refusal()).contains("--watch");
        assertThat(shell.call("count --watch --append ./in -O ./out").refusal()).contains("--append works with");
        assertThat(shell.call("dedup --watch --append ./in -o ./out").refusal()).contains("-O");
        assertThat(shell.call("count --watch --interval soon ./in").refusal()).contains("--interval");
        assertThat(shell.call("count --watch -k missing ./in").refusal()).contains("missing");
        assertThat(shell.list("mine")).containsExactly("thesis");
    }

    @Test
    void aBadRowStopsTheWatchAndItCanGoOn() throws IOException {
        String average = "avg --watch --once ./numbers -o ./out";
        shell.append("numbers/1", "k,1\n");
        shell.succeed(average);
        shell.append("numbers/1", "k,3\nk,oops\n");
        assertThat(shell.call(average).failure()).contains("numbers/1:3:", "oops");
        assertThat(shell.read("out")).isEqualTo("k,1\n");

        shell.succeed(average + " --rejects ./rejects");
        assertThat(shell.read("out")).isEqualTo("k,2\n");
        assertThat(shell.read("rejects")).contains("numbers/1\t3\t", "k,oops").hasLineCount(1);
        shell.append("numbers/1", "k,5\n");
        shell.succeed(average + " --skip-bad");
        assertThat(shell.read("out")).isEqualTo("k,3\n");
    }

    @Test
    void withoutAnOutputTheResultIsPrinted() {
        assertThat(shell.succeed("count --watch --once --state ./state ./in").out())
                .isEqualTo("a\t1\n");
        assertThat(shell.succeed("count --watch --once --state ./state ./in").out())
                .isEqualTo("a\t1\n");
    }

    @Test
    void aMissingDirectoryOfAppendedRowsIsWrittenAgain() throws IOException {
        shell.succeed("dedup --watch --once --append ./in -O ./out");
        Location.of(shell.path("out")).delete();
        assertThat(shell.succeed("dedup --watch --once --append ./in -O ./out").err())
                .contains("is missing");
        assertThat(shell.rowsOfParts("out")).containsExactly("a");
    }
}
