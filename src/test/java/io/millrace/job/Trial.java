package io.millrace.job;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.cli.Folder;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * One run of a command on random input, with random settings that must not change its result. A test adds its command's
 * own options, works the result out with plain collections, and hands that to {@link #expect}.
 */
final class Trial implements AutoCloseable {
    /** Several times the least {@code --memory}. */
    private static final int ROWS_THAT_SPILL = 60_000;

    final Dice dice;
    final Sheet sheet;
    final Folder folder = new Folder();

    /** How many rows the input should have. */
    final int size;

    private final Call call;
    private String outputDelimiter = "\t";
    private boolean hasHeader;

    Trial(Random random, String command) {
        this(random, command, dice -> dice.oneIn(8) ? ROWS_THAT_SPILL : dice.between(1, dice.oneOf(10, 300, 6000)));
    }

    Trial(Random random, String command, ToIntFunction<Dice> rows) {
        dice = new Dice(random);
        sheet = new Sheet(dice, dice.oneOf(",", ",", ";", "|", "\t"), dice.coin());
        size = rows.applyAsInt(dice);
        call = Call.of(command);
    }

    void add(Object... arguments) {
        call.with(arguments);
    }

    /** Adds the arguments half of the time, and says whether it did. */
    boolean maybe(Object... arguments) {
        boolean chosen = dice.coin();
        if (chosen) {
            add(arguments);
        }
        return chosen;
    }

    /** Perhaps adds {@code --round}, and returns its decimals or -1. */
    int maybeRound() {
        int decimals = dice.between(0, 4);
        return maybe("--round", decimals) ? decimals : -1;
    }

    /** Spells a column by its name or its number. */
    String column(int number) {
        return sheet.hasHeader() && dice.coin() ? Sheet.NAMES.get(number - 1) : Integer.toString(number);
    }

    String columns(List<Integer> numbers) {
        return numbers.stream().map(this::column).collect(joining(","));
    }

    /** Adds the option with some text columns, or else leaves it out and returns the default. */
    List<Integer> maybeKeys(String option, List<Integer> otherwise) {
        if (dice.oneIn(4)) {
            return otherwise;
        }
        List<Integer> keys = dice.someOf(List.of(Sheet.KEY, Sheet.KIND));
        add(option, columns(keys));
        return keys;
    }

    List<Row> table() {
        return table(sheet.keys(size), dice.numbers(), dice.numbers());
    }

    /** Writes the input, perhaps adds a {@code --where}, and returns the rows that pass it. */
    List<Row> table(Supplier<String> keys, Supplier<String> xs, Supplier<String> ys) {
        List<Row> rows = sheet.rows(size, keys, xs, ys);
        input("in", rows);
        if (!dice.oneIn(4)) {
            return rows;
        }
        add("--where", column(Sheet.Y) + " >= 1.5");
        return rows.stream()
                .filter(row -> isAtLeast(row.number(Sheet.Y), "1.5"))
                .toList();
    }

    static boolean isAtLeast(BigDecimal number, String least) {
        return number != null && number.compareTo(new BigDecimal(least)) >= 0;
    }

    void input(String directory, List<Row> rows) {
        if (folder.list("").isEmpty()) {
            add("-t", sheet.delimiter(), sheet.hasHeader() ? List.of("-H") : List.of());
        }
        sheet.write(rows, folder, directory);
        add(folder.path(directory));
        outputDelimiter = sheet.delimiter();
        hasHeader = sheet.hasHeader();
    }

    void expect(Row header, List<Row> result) {
        Function<Row, String> spelling = chooseSpelling(header);
        String heading = chooseHeading(spelling.apply(header));
        String body = result.stream().map(spelling).collect(joining());

        assertSame(run(heading), heading + body);
    }

    /** Rows that span lines come apart here, but alike on both sides. */
    void expectInAnyOrder(Row header, List<Row> result) {
        Function<Row, String> spelling = chooseSpelling(header);
        String heading = chooseHeading(spelling.apply(header));
        String actual = run(heading);

        assertThat(actual).as(call.toString()).startsWith(heading);
        assertSame(
                actual.lines().sorted().collect(joining("\n")),
                (heading + result.stream().map(spelling).collect(joining()))
                        .lines()
                        .sorted()
                        .collect(joining("\n")));
    }

    private String chooseHeading(String header) {
        return !hasHeader || (dice.oneIn(3) && maybe("--no-output-header")) ? "" : header;
    }

    /** Perhaps adds {@code -T} or {@code --select}, and returns how a result row is then written. */
    private Function<Row, String> chooseSpelling(Row header) {
        List<Integer> all =
                IntStream.rangeClosed(1, header.fields().size()).boxed().toList();
        boolean selects = dice.oneIn(5);
        boolean delimits = dice.oneIn(5);
        List<Integer> columns = selects ? dice.someOf(all) : all;
        String delimiter = delimits ? dice.oneOf(",", "\t", "§") : outputDelimiter;
        if (selects) {
            add("--select", columns.stream().map(Object::toString).collect(joining(",")));
        }
        if (delimits) {
            add("-T", delimiter);
        }
        return row -> row.text() != null && !selects && !delimits
                ? row.text() + "\n"
                : row.fields(columns).stream()
                        .map(field -> Sheet.spell(field, delimiter))
                        .collect(joining(delimiter, "", "\n"));
    }

    /** Returns the result as one text, with one header. */
    private String run(String heading) {
        add("-p", dice.between(1, 4));
        if (!dice.oneIn(4)) {
            add("--split-size", dice.between(1 + size, 20 * size) + "b");
        }
        if (size == ROWS_THAT_SPILL || dice.coin()) {
            add("--memory", dice.oneOf("1mb", "1mb", "8mb"));
        }
        String suffix = dice.oneOf("", "", ".gz", ".zst");
        return switch (dice.between(0, 2)) {
            case 0 -> call.output();
            case 1 -> call.with("-o", folder.path("out" + suffix)).output() + folder.read("out" + suffix);
            default -> {
                add(
                        "-O",
                        folder.path("out"),
                        suffix.isEmpty() ? List.of() : List.of("--compress", suffix.substring(1)));
                assertThat(call.output()).isEmpty();
                assertThat(folder.list("out")).contains("_SUCCESS");
                assertThat(folder.parts("out")).isNotEmpty().allMatch(part -> part.startsWith(heading));
                yield folder.parts("out").stream()
                        .map(part -> part.substring(heading.length()))
                        .collect(joining("", heading, ""));
            }
        };
    }

    /** Shows only the surroundings of the first difference. */
    private void assertSame(String actual, String expected) {
        int at = Arrays.mismatch(actual.toCharArray(), expected.toCharArray());
        if (at >= 0) {
            assertThat(around(actual, at)).as("at %d of %s", at, call).isEqualTo(around(expected, at));
        }
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - 200), Math.min(text.length(), at + 200));
    }

    @Override
    public void close() {
        folder.close();
    }
}
