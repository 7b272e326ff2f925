package io.millrace.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Our own parsers, each with a sample to start from and what must hold of it whatever the bytes. */
public enum FuzzedParser {
    /** FastCSV is the judge of what follows RFC 4180. Elsewhere, cutting must still agree with splitting. */
    FIELDS("id,name\r\n1,\"a \"\"b\"\",\nc\"\n2,,6\" nail\r") {
        @Override
        void check(byte[] input) throws IOException {
            List<List<String>> rows = split(CSV, input, 0, input.length);
            String text = new String(input, ISO_8859_1);
            if (WELL_FORMED.matcher(text).matches()) {
                try (CsvReader<CsvRecord> library = CsvReader.builder()
                        .skipEmptyLines(false)
                        .allowExtraFields(true)
                        .allowMissingFields(true)
                        .ofCsvRecord(text)) {
                    assertThat(rows)
                            .isEqualTo(
                                    library.stream().map(CsvRecord::getFields).toList());
                }
            }
            int cut = RowEnds.last(CSV, Slice.copyOf(input).bytes(), input.length);
            if (cut != RowEnds.NONE) {
                List<List<String>> halves = split(CSV, input, 0, cut);
                halves.addAll(split(CSV, input, cut, input.length));
                assertThat(halves).isEqualTo(rows);
            }
        }
    },

    NUMBERS("-1234567.890e+12") {
        @Override
        void check(byte[] input) {
            String text = new String(input, ISO_8859_1);
            Optional<BigDecimal> number = NumberStyle.DEFAULT.parse(text).map(BigDecimal::stripTrailingZeros);
            assertThat(number).isEqualTo(libraryNumber(text.replaceAll("\\A[ \\t]+|[ \\t]+\\z", "")));
            if (text.indexOf(',') < 0) {
                assertThat(new NumberStyle(true, List.of())
                                .parse(text.replace('.', ','))
                                .map(BigDecimal::stripTrailingZeros))
                        .isEqualTo(number);
            }
        }
    },

    /** A line has all of its fields or none, and one in the usual shape has those that a regex finds. */
    LOGS("10.0.0.1 - ann [17/May/2015:10:05:03 +0000] \"GET /a\\\"b HTTP/1.1\" 200 17 \"-\" \"curl\"") {
        @Override
        void check(byte[] input) {
            List<List<String>> rows = split(new Dialect.AccessLog(), input, 0, input.length);
            assertThat(rows).allMatch(row -> row.isEmpty() || row.size() == AccessLogTable.NAMES.size());
            Matcher line = COMBINED.matcher(new String(input, ISO_8859_1));
            if (line.matches()) {
                assertThat(rows.get(0))
                        .startsWith(IntStream.rangeClosed(1, line.groupCount())
                                .mapToObj(line::group)
                                .toArray(String[]::new));
            }
        }
    },

    /** The first line is a condition and the rest a field. RE2/J is the judge of a regex. */
    CONDITIONS("\"unit price\" ~ ^(1|é)[0-9]{2,}\\b.*$\n1250 net") {
        @Override
        void check(byte[] input) {
            String[] lines = (new String(input, UTF_8) + "\n").split("\n", 2);
            try {
                Condition condition = Condition.parse(lines[0]);
                boolean accepted = FieldCheck.of(List.of(condition), NumberStyle.DEFAULT)
                        .get(0)
                        .accepts(Text.of(lines[1]).slice());
                if (condition.operator() == Condition.Operator.MATCHES) {
                    assertThat(accepted)
                            .isEqualTo(com.google.re2j.Pattern.compile(condition.value())
                                    .matcher(lines[1])
                                    .find());
                }
            } catch (MillraceException refusal) {
                assertThat(refusal.isWrongCall()).isTrue();
            }
        }
    },

    /** Detecting the delimiter, finding the header and reading rows: every row that is read is used or reported. */
    FILES("Sales\nname; amount\nann; 1.5\n\"b;o\"; NA\n;\ncy; x\n") {
        @Override
        void check(byte[] input) {
            for (Column column : List.of(Column.parse("2"), Column.parse("amount"))) {
                Reading reading = new Reading(ReadOptions.DEFAULT, Needs.columns(List.of(), List.of(column)));
                try {
                    readFile(Slice.copyOf(input), reading);
                } catch (MillraceException refusal) {
                    assertThat(refusal).message().isNotBlank();
                }
            }
        }
    };

    private static final Dialect.Delimited CSV = new Dialect.Delimited(Delimiter.COMMA, true);

    /** Without a lone CR inside quotes, after which FastCSV misses the next line break. */
    private static final String FIELD = "(?:\"(?:[^\"\\r]++|\\r\\n|\"\")*+\"|[^\",\\r\\n]*+)";

    private static final Pattern WELL_FORMED = Pattern.compile("(?:" + FIELD + "[,\\r\\n])*+" + FIELD);
    private static final String WORD = "([^\\s\"\\\\\\[]+)";
    private static final String QUOTED = "\"((?:[^\"\\\\\\r\\n]|\\\\.)*+)\"";
    private static final Pattern COMBINED = Pattern.compile(
            "%1$s %1$s %1$s \\[(\\d\\d/May/\\d{4}(?::\\d\\d){3} [+-]\\d{4})] \"%1$s ((?:[^\\s\"\\\\]|\\\\\\S)++) %1$s\" (\\d+) %1$s %2$s %2$s"
                    .formatted(WORD, QUOTED));

    final String sample;

    FuzzedParser(String sample) {
        this.sample = sample;
    }

    abstract void check(byte[] input) throws IOException;

    /** Jazzer's way in. The first byte picks the parser. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length > 0) {
            values()[Math.floorMod(input[0], values().length)].check(Arrays.copyOfRange(input, 1, input.length));
        }
    }

    private static List<List<String>> split(Dialect dialect, byte[] input, int from, int to) {
        byte[] bytes = Slice.copyOf(input).bytes();
        Table table = dialect.newTable();
        List<List<String>> rows = new ArrayList<>();
        for (int at = from; at < to; ) {
            at = table.split(bytes, at, to);
            for (int row = 0; row < table.size(); row++) {
                rows.add(table.fields(row).stream()
                        .map(field -> new String(field.slice().toArray(), ISO_8859_1))
                        .toList());
            }
        }
        return rows;
    }

    private static Optional<BigDecimal> libraryNumber(String text) {
        try {
            BigDecimal number = new BigDecimal(text);
            String[] mantissaAndExponent = (text + "e0").split("[eE]", -1);
            return Math.abs(Double.parseDouble(mantissaAndExponent[1])) <= 1000
                    ? Optional.of(number.stripTrailingZeros())
                    : Optional.empty();
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static void readFile(Slice text, Reading reading) {
        Preamble preamble = PreambleReader.read("file", text, 0, reading);
        if (!preamble.layout().isEmpty()) {
            List<Integer> handed = new ArrayList<>();
            Tally tally = new RowReader(reading, preamble.layout(), preamble.layout())
                    .read(
                            text.skip((int) preamble.dataStart()),
                            new Origin(Text.EMPTY, 0),
                            rows -> handed.add(rows.size()),
                            bad -> handed.add(1));
            assertThat(handed.stream().mapToLong(count -> count).sum()).isEqualTo(tally.read());
        }
    }
}
