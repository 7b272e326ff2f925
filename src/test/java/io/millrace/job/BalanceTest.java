package io.millrace.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.cli.Folder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Example;

/** The parts of a sort are alike in size, however its input lies. */
class BalanceTest {
    private static final int ROWS = 300_000;
    private static final int PARTS = 4;

    @Example
    void sortedInput() {
        assertBalanced("rows", index -> Integer.toString(1_000_000 + index));
    }

    @Example
    void reversedInput() {
        assertBalanced("rows", index -> Integer.toString(9_000_000 - index));
    }

    @Example
    void compressedInput() {
        assertBalanced("rows.gz", index -> Integer.toString(1_000_000 + index));
    }

    @Example
    void mostlyOneValue() {
        assertBalanced("rows", index -> Integer.toString(index % 10 == 0 ? 1_000_000 + index : 1_100_000));
    }

    @Example
    void longSharedPrefix() {
        assertBalanced("rows", index -> "/srv/archive/2024/reports/quarterly/" + (index * 7919L % ROWS));
    }

    private static void assertBalanced(String name, IntFunction<String> row) {
        List<String> rows = IntStream.range(0, ROWS).mapToObj(row).toList();
        try (Folder folder = new Folder()) {
            Path input = folder.write(name, String.join("\n", rows));
            assertThat(Call.of("sort", input, "-p", PARTS, "-O", folder.path("out"))
                            .output())
                    .isEmpty();

            List<String> parts = folder.parts("out");
            assertThat(String.join("", parts).lines().toList())
                    .isEqualTo(rows.stream().sorted().toList());
            assertThat(parts.stream().map(part -> part.lines().count()))
                    .hasSize(PARTS)
                    .allMatch(count -> count < 1.25 * ROWS / PARTS);
        }
    }
}
