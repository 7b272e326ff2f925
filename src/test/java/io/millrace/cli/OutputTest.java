package io.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Where results go, and what protects the files that are already there. */
class OutputTest {
    @AutoClose
    private final Folder folder = new Folder();

    private final Path input = folder.write("in/rows", "b 2\na 1\n");

    @Test
    void anOldResultStaysUntilANewOneIsComplete() {
        Path result = folder.write("result", "old\n");

        assertThat(Call.of("sort", input, "-o", result).refusal()).contains("--overwrite");
        assertThat(Call.of("sort", "-n", input, "-o", result, "--overwrite").failure())
                .contains("not a number");
        assertThat(folder.read("result")).isEqualTo("old\n");
        assertThat(folder.list("")).containsExactly("in", "result");

        assertThat(Call.of("sort", input, "-o", result, "--overwrite").output()).isEmpty();
        assertThat(folder.read("result")).isEqualTo("a 1\nb 2\n");
    }

    @Test
    void overwritingSparesADirectoryThatHoldsAnythingButJobOutput() {
        folder.write("out/notes", "mine");

        assertThat(Call.of("sort", input, "-O", folder.path("out"), "--overwrite")
                        .refusal())
                .contains("notes");
        assertThat(folder.list("out")).containsExactly("notes");
    }

    @Test
    void nothingIsWrittenOverAnInputOrIntoOne() {
        for (String option : new String[] {"-o", "-O", "--rejects", "--summary"}) {
            assertThat(Call.of("sort", input, option, input, "--overwrite").refusal())
                    .contains("input");
            assertThat(Call.of("sort", folder.path("in"), option, folder.path("in/new"))
                            .refusal())
                    .contains("input");
        }
        assertThat(folder.read("in/rows")).isEqualTo("b 2\na 1\n");
    }

    @Test
    void theSummaryDoesNotReplaceTheResult() {
        Path result = folder.path("result");

        assertThat(Call.of("sort", input, "-o", result, "--summary", result).refusal())
                .contains("separate places");
    }

    @Test
    void aCsvNameTurnsTheFallbackTabIntoAComma() {
        assertThat(Call.of("avg", input, "-o", folder.path("means.csv.gz")).output())
                .isEmpty();

        assertThat(folder.read("means.csv.gz")).isEqualTo("a,1\nb,2\n");
    }

    @Test
    void aDecimalCommaIsReadAndWritten() {
        assertThat(Call.of("avg", "--decimal-comma", "-T", ",")
                        .reading("a;1.200,50\na;0,5\n")
                        .output())
                .isEqualTo("a,\"600,5\"\n");
    }

    @Test
    void theSummaryCountsEachKindOfRow() {
        Call.Ending ending = Call.of("stats", "-a", "sum:2", "--where", "1 != d", "--null", "?", "--skip-bad")
                .with("--summary", folder.path("summary.json"))
                .reading("a,1\nb,?\n\nc,x\nd,5\ne,2\n")
                .run();

        assertThat(ending.out()).isEqualTo("3\n");
        assertThat(ending.err()).contains("5 rows read, 1 filtered, 1 missing, 1 bad, 1 written", "','");
        assertThat(folder.read("summary.json")).contains("\"read\":5", "\"bad\":1", "\"delimiter\":\",\"");
    }
}
