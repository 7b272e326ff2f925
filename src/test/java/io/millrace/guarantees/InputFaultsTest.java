package io.millrace.guarantees;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An odd input works, or is named with its cause. None gives a short result. */
class InputFaultsTest extends Sandbox {
    @ParameterizedTest
    @ValueSource(strings = {"in/more/secret", "in/more"})
    void anUnreadablePathIsNamed(String unreadable) throws Exception {
        write("in/first", "a\n");
        write("in/more/secret", "b\n");

        assertThat(complaint(1, shell.runUnprivileged("""
                        chmod 0 %1$s && trap 'chmod 700 %1$s' EXIT
                        millrace sort -o out in
                        """.formatted(unreadable))))
                .contains(unreadable + ": permission denied");
        assertThat(namesIn(".")).containsExactly("in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nowhere", "link"})
    void aLinkThatDanglesOrLoopsIsNamed(String target) throws Exception {
        write("in/rows", "a\n");
        Files.createSymbolicLink(path("in/link"), Path.of(target));

        assertThat(Call.of("sort", path("in")).refusal()).contains("in/link: the symbolic link leads nowhere");
    }

    @Test
    void aDirectoryThatLinksToItselfIsReadOnce() throws Exception {
        write("in/rows", "a\n");
        Files.createSymbolicLink(path("in/again"), Path.of("."));

        assertThat(Call.of("sort", path("in")).output()).isEqualTo("a\n");
    }

    @ParameterizedTest
    @CsvSource({"true, big: the file shrank", "false, big: no such file"})
    void aFileThatShrinksOrVanishesFailsTheJob(boolean shrinks, String message) throws Exception {
        Path big = write("big", numbers(1, 3_000_000));
        Process run = shell.start(SLOW_JOB + " -O out 2>said");
        awaitWorkspace();

        if (shrinks) {
            try (FileChannel file = FileChannel.open(big, WRITE)) {
                file.truncate(0);
            }
        } else {
            Files.delete(big);
        }

        assertThat(run.waitFor()).isOne();
        assertThat(result("said")).contains(message).hasLineCount(1);
        assertThat(namesIn(".")).isSubsetOf("big", "said", "scratch");
    }

    @Test
    void readsAFifoAProcessAndStandardInputInOneCall() throws Exception {
        assertThat(output(shell.run("""
                        mkfifo fifo.gz
                        echo a | gzip >fifo.gz &
                        echo c | millrace filter -qe . fifo.gz <(echo b) -
                        """))).isEqualTo("a\nb\nc\n");
    }

    @Test
    void aRedirectedFileNeedsNoRoomForACopy() throws Exception {
        write("big", numbers(1, 500_000));

        assertThat(output(shell.runWithOwnMounts("""
                        mkdir small && mount -t tmpfs -o size=1m tmpfs small
                        { millrace min -q --temp-dir small && cat; } <big
                        """))).isEqualTo("1\n");
    }

    @Test
    void aRedirectedFileIsReadFromWhereTheShellLeftIt() throws Exception {
        write("big", numbers(1, 500_000));

        assertThat(output(shell.run("{ read -r first && millrace min -q; } <big")))
                .isEqualTo("2\n");
    }

    @Test
    void aClosedStandardInputIsAnError() throws Exception {
        assertThat(complaint(1, shell.run("millrace sort <&-"))).contains("standard input: Bad file descriptor");
    }

    @Test
    void aPipeIsLeftUnreadIfTheOutputIsRefused() throws Exception {
        write("out", "old\n");

        assertThat(output(shell.run("echo only copy | { millrace sort -o out || cat; }")))
                .isEqualTo("only copy\n");
    }
}
