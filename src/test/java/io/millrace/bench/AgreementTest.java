package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Agreement.SAME_NUMBERS;
import static io.millrace.bench.Agreement.SAME_ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgreementTest {
    @TempDir
    Path directory;

    @Test
    void bytesMustMatchToTheEnd() throws IOException {
        String many = "row\n".repeat(1 << 15);
        assertThat(holds(SAME_BYTES, many, many)).isTrue();
        assertThat(holds(SAME_BYTES, many, many + "row\n")).isFalse();
        assertThat(holds(SAME_BYTES, "a\nb\n", "b\na\n")).isFalse();
    }

    @Test
    void rowsMayMoveButNotChange() throws IOException {
        assertThat(holds(SAME_ROWS, "a\nb\nb\n", "b\na\nb\n")).isTrue();
        assertThat(holds(SAME_ROWS, "a\nb\nb\n", "a\na\nb\n")).isFalse();
        assertThat(holds(SAME_ROWS, "a,1\nb,2\n", "a,2\nb,1\n")).isFalse();
    }

    @Test
    void numbersMayDifferByRoundingAlone() throws IOException {
        assertThat(holds(SAME_NUMBERS, "a;0.3;7\n", "a,0.30000000000000004,7.0\n"))
                .isTrue();
        assertThat(holds(SAME_NUMBERS, "a,0.3\n", "a,0.300001\n")).isFalse();
        assertThat(holds(SAME_NUMBERS, "a,1\n", "b,1\n")).isFalse();
        assertThat(holds(SAME_NUMBERS, "a,1\n", "a\n1\n")).isFalse();
    }

    @Test
    void aDirectoryIsItsPartsInOrder() throws IOException {
        Path parts = Files.createDirectory(directory.resolve("parts"));
        Files.writeString(parts.resolve("part-r-00001"), "b\n");
        Files.writeString(parts.resolve("part-r-00000"), "a\n");
        Files.writeString(parts.resolve("_partition.lst"), "no result");
        assertThat(SAME_BYTES.holds(parts, file("whole", "a\nb\n"))).isTrue();
    }

    private boolean holds(Agreement agreement, String ours, String theirs) throws IOException {
        return agreement.holds(file("ours", ours), file("theirs", theirs));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text);
    }
}
