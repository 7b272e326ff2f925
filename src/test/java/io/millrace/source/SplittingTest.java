package io.millrace.source;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import io.millrace.cli.Call;
import io.millrace.cli.Folder;
import io.millrace.core.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Rows come out whole, once each and at their true lines, wherever a file is cut. */
class SplittingTest {
    private static final int LONGEST_FIELD = 20_000;

    @Property(tries = 40, seed = "1")
    void readsQuotedRowsAtAnySplitSize(@ForAll Random random) {
        List<String> rows = rows(random);
        String text = lay(rows, random);
        int longest = rows.stream().mapToInt(String::length).max().orElseThrow();
        try (Folder folder = new Folder()) {
            Call call = Call.of("filter", "-F", "", "-t", ",", folder.write("rows.csv", text))
                    .with("--split-size", splitSize(text, random), "-p", random.nextInt(1, 4))
                    .with(random.nextBoolean() ? List.of("--max-row-size", longest + "b") : List.of())
                    .with(random.nextBoolean() ? List.of("--where", "2 != never") : List.of());

            assertThat(call.output().equals(String.join("\n", rows) + "\n"))
                    .as(call.toString())
                    .isTrue();
        }
    }

    @Property(tries = 15, seed = "2")
    void namesTheTrueLineOfEachBadRow(@ForAll Random random) {
        StringBuilder text = new StringBuilder("\uFEFFa title\r\n\nn,a,b\n");
        List<String> lines = new ArrayList<>();
        long line = 4;
        List<String> rows = rows(random);
        for (int index = 0; index < rows.size(); index++) {
            boolean bad = index == rows.size() / 2 || random.nextInt(rows.size()) < 3;
            String row = lay(List.of((bad ? "x," : "1,") + rows.get(index)), random);
            if (bad) {
                lines.add(Long.toString(line));
            }
            text.append(row);
            line += row.lines().count();
        }
        try (Folder folder = new Folder()) {
            Path input = folder.write(random.nextInt(4) == 0 ? "rows.gz" : "rows", text.toString());
            Call call = Call.of("stats", "-a", "sum:n", "-t", ",", input, "--split-size", splitSize(text, random));

            assertThat(call.failure())
                    .containsPattern(Pattern.quote(input + ":") + "(" + String.join("|", lines) + "): 'x'");
            assertThat(call.with("--rejects", folder.path("bad.csv")).output())
                    .isEqualTo("sum_n\n" + (rows.size() == lines.size() ? "" : rows.size() - lines.size()) + "\n");
            assertThat(CsvReader.builder().ofCsvRecord(folder.read("bad.csv")).stream()
                            .map(bad -> bad.getField(1)))
                    .containsExactlyElementsOf(lines);
        }
    }

    /** Some files have hardly any quotes, so that a reader must look far to learn whether it is inside a field. */
    private static List<String> rows(Random random) {
        int quotedOneIn = List.of(1, 3, 2000).get(random.nextInt(3));
        int count = quotedOneIn > 3 ? 1 << random.nextInt(10, 17) : 1 << random.nextInt(11);
        return Stream.generate(
                        () -> field(random, quotedOneIn) + "," + (random.nextInt(quotedOneIn + 1) == 0 ? "6\"" : "z"))
                .limit(count)
                .toList();
    }

    private static String field(Random random, int quotedOneIn) {
        if (random.nextInt(quotedOneIn) > 0) {
            return Samples.text(random, "abc", 8);
        }
        int longest = quotedOneIn > 3 || random.nextInt(50) == 0 ? LONGEST_FIELD : 6;
        // Fields that look like rows, that are all quotes, and that are anything.
        String alphabet = List.of("aaa,\n", "\"", ",\n", "a,\"\r\n").get(random.nextInt(4));
        return '"' + Samples.text(random, alphabet, longest).replace("\"", "\"\"") + '"';
    }

    private static String lay(List<String> rows, Random random) {
        return rows.stream()
                .map(row -> row + List.of("\n", "\r\n", "\r").get(random.nextInt(3)))
                .collect(joining());
    }

    private static String splitSize(CharSequence text, Random random) {
        return (1 + text.length() / random.nextInt(2, 150)) + "b";
    }
}
