package io.millrace.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An odd place for a result works, or is refused with its cause. */
class OutputPlacesTest extends Sandbox {
    private static final String LISTED_AND_SORTED = "_SUCCESS\npart-r-00000\na\nb\n";

    private Path rows;

    @BeforeEach
    void writeRows() throws Exception {
        rows = write("rows", "b\na\n");
    }

    @Test
    void fillsAndRefillsTheWorkingDirectory() throws Exception {
        assertThat(output(shell.run("""
                        mkdir out && cd out
                        seq 9 | millrace sort -q -p 3 -O .
                        millrace sort -q -p 1 -O . --overwrite ../rows
                        LC_ALL=C ls -A && cat part-*
                        """))).isEqualTo(LISTED_AND_SORTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-t tmpfs tmpfs", "--bind volume"})
    void fillsAMountPoint(String source) throws Exception {
        assertThat(output(shell.runWithOwnMounts("""
                        mkdir out volume && mount %s out
                        millrace sort -q -p 1 -O out rows
                        LC_ALL=C ls -A out && cat out/part-*
                        """.formatted(source)))).isEqualTo(LISTED_AND_SORTED);
    }

    @Test
    void fillsADirectoryWhoseParentCannotBeWrittenAndNamesAFileThatCannot() throws Exception {
        assertThat(complaint(1, shell.runUnprivileged("""
                        mkdir -p locked/out && chmod a-w locked && trap 'chmod u+w locked' EXIT
                        millrace sort -q -O locked/out rows
                        millrace sort -q -o locked/file rows
                        """)))
                .contains(path("locked").toString(), "permission denied");
        assertThat(result("locked/out")).isEqualTo("a\nb\n");
    }

    @Test
    void writesToADeviceWithoutReplacingWhatIsBehindIt() throws Exception {
        output(shell.run("echo before >log && millrace sort -q -o /dev/stdout rows >>log"));

        assertThat(result("log")).isEqualTo("before\na\nb\n");
    }

    @Test
    void aStandardOutputThatIsFullIsAnError() throws Exception {
        assertThat(complaint(1, shell.run("millrace sort rows >/dev/full"))).contains("No space left on device");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-o", "-O"})
    void replacesAResultWithTheLongestName(String option) throws Exception {
        String name = "n".repeat(255);
        Call.of("sort", option, path(name)).reading("old\n").output();

        Call.of("sort", option, path(name), "--overwrite", rows).output();

        assertThat(result(name)).isEqualTo("a\nb\n");
    }

    @Test
    void keepsAUsersFileThatIsNamedLikeAWorkspace() throws Exception {
        Path notes = write("out/notes.millrace-1", "mine");

        assertThat(Call.of("sort", "-O", path("out"), "--overwrite", rows).refusal())
                .contains("notes.millrace-1");
        assertThat(notes).exists();
    }

    @Test
    void theSummaryMayReplaceNeitherAnInputNorTheResult() throws Exception {
        Path link = Files.createSymbolicLink(path("link"), rows);

        assertThat(Call.of("sort", "--summary", link, rows).refusal()).contains("the input " + rows);
        assertThat(Call.of("sort", "--summary", path("out"), "-o", path("out"), rows)
                        .refusal())
                .contains("separate places");
        assertThat(rows).hasContent("b\na\n");
    }
}
