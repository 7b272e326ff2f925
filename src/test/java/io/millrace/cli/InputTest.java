package io.millrace.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files are read, in what order, and how their bytes become rows. */
class InputTest {
    @AutoClose
    private final Folder folder = new Folder();

    private static Call cat(Object... arguments) {
        return Call.of("filter", "-F", "").with(arguments);
    }

    @Test
    void readsArgumentsInOrderThenPathsAndEachFileOnce() {
        for (String name : List.of("z", "in/b", "in/a/c", "in/.d", "in/_e", "in/~$f", "in/g.tmp", "in/h.part")) {
            folder.write(name, name);
        }

        assertThat(cat(folder.path("z"), folder.path("in"), folder.path("in/*"), folder.path("in/_e"), "-")
                        .reading("piped")
                        .output())
                .isEqualTo("z\nin/a/c\nin/b\nin/_e\npiped\n");
    }

    @Test
    void refusesPathsThatNameNothing() {
        assertThat(cat(folder.path("gone")).refusal()).contains("gone");
        assertThat(cat(folder.path("*.csv")).refusal()).contains("*.csv");
        assertThat(cat("").refusal()).contains("empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bz2", "xz", "zst"})
    void readsEveryMemberOfAnArchiveAndNoticesOneCutOff(String suffix) throws IOException {
        Path archive = folder.write("a." + suffix, "one\n");
        Files.write(archive, Files.readAllBytes(folder.write("b." + suffix, "two\n")), StandardOpenOption.APPEND);
        assertThat(cat(archive).output()).isEqualTo("one\ntwo\n");

        byte[] whole = Files.readAllBytes(archive);
        Files.write(archive, Arrays.copyOf(whole, whole.length - 3));
        assertThat(cat(archive).failure()).contains("a." + suffix);
    }

    @Test
    void aByteOrderMarkOverridesTheEncoding() {
        Path marked = folder.write("marked", "é\r\nß".getBytes(UTF_16));
        Path plain = folder.write("plain", "ñ\r".getBytes(ISO_8859_1));

        assertThat(cat("--encoding", "latin1", "--split-size", "2b", marked, plain)
                        .output())
                .isEqualTo("é\nß\nñ\n");
        assertThat(cat("--encoding", "klingon", plain).refusal()).doesNotContain("Exception");
    }

    @Test
    void invalidBytesStayApart() {
        byte[] counts = Call.of("count", "-i")
                .reading("Aÿ\naþ\naÿ\n".getBytes(ISO_8859_1))
                .outputBytes();

        assertThat(new String(counts, ISO_8859_1)).isEqualTo("aþ\t1\naÿ\t2\n");
    }

    @Test
    void stopWordsAreReadAsAnyInputIs() {
        Path stopWords = folder.write("stop.gz", "the\r\nthé\r\n".getBytes(UTF_16));

        assertThat(Call.of("wordcount", "--stop-words", stopWords)
                        .reading("the thé tea")
                        .output())
                .isEqualTo("tea\t1\n");
    }

    @Test
    void wordcountLimitsTheWordAndNotTheLine() {
        String line = "ab cd ".repeat(100);

        assertThat(Call.of("wordcount", "--max-row-size", "8b").reading(line).output())
                .isEqualTo("ab\t100\ncd\t100\n");
        assertThat(Call.of("sort", "--max-row-size", "8b").reading(line).failure())
                .contains(":1:", "--max-row-size");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1b", "4b", "1mb"})
    void wordcountCountsLinesAlikeAtAnySplitSize(String splitSize) {
        Call call = Call.of("wordcount", "--letters", "--split-size", splitSize).reading("a b\r\n\r\nc\rThe end.");

        assertThat(call.run().err()).contains(" 4 rows read");
    }
}
