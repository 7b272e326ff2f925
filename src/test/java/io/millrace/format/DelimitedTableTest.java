package io.millrace.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.millrace.core.Samples;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DelimitedTableTest {
    @Property(tries = 600, seed = "1")
    void splitsAsFastCsvDoes(@ForAll Random random) {
        char delimiter = ",;\t§".charAt(random.nextInt(4));
        String ending = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
        String text =
                Stream.generate(() -> field(random, delimiter, ending) + (random.nextInt(3) > 0 ? delimiter : ending))
                                .limit(1L << random.nextInt(13))
                                .collect(joining())
                        + (random.nextBoolean() ? "" : "x");

        List<List<String>> expected = CsvReader.builder()
                .fieldSeparator(delimiter)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .ofCsvRecord(text)
                .stream()
                .map(CsvRecord::getFields)
                .toList();

        assertThat(split(text, new Dialect.Delimited(Delimiter.parse("" + delimiter), true)))
                .zipSatisfy(expected, (row, wanted) -> assertThat(row).isEqualTo(wanted));
    }

    /** The bytes of ¢, ¬ and ç differ from a quote's, a comma's and those of § in little. */
    private static String field(Random random, char delimiter, String ending) {
        int longest = random.nextInt(10) == 0 ? 150 : 4;
        return switch (random.nextInt(3)) {
            case 0 -> Samples.text(random, "a \1¢¬ç", longest);
            case 1 -> "6" + Samples.text(random, "a\"", longest);
            // Only the file's own line ending: after a lone CR in a field, FastCSV misses the LF that ends the row.
            default ->
                '"' + Samples.text(random, "a\"" + ending + delimiter, longest).replace("\"", "\"\"") + '"';
        };
    }

    @Property(seed = "2")
    void splitsAtRunsOfBlanks(@ForAll Random random) {
        String text = Samples.text(random, "ab\"\u00a0  \t\n", 300);

        assertThat(split(text, new Dialect.Delimited(Delimiter.BLANKS, false)))
                .isEqualTo(text.lines()
                        .map(line -> Pattern.compile("[^ \t]+")
                                .matcher(line)
                                .results()
                                .map(MatchResult::group)
                                .toList())
                        .toList());
    }

    private static List<List<String>> split(String text, Dialect dialect) {
        Slice bytes = Text.of(text).slice();
        Table table = dialect.newTable();
        List<List<String>> rows = new ArrayList<>();
        for (int at = 0; at < bytes.end(); ) {
            at = table.split(bytes.bytes(), at, bytes.end());
            for (int row = 0; row < table.size(); row++) {
                rows.add(table.fields(row).stream().map(Text::toString).toList());
            }
        }
        return rows;
    }
}
