package io.millrace.job;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.cli.Folder;
import io.millrace.format.Column;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Sides of unlike sizes are broadcast and others merged, so one oracle for all sizes holds both plans to the same bytes. */
class JoinTest {
    private record Pair(List<String> key, Row left, Row right) {}

    @Property(tries = 40, seed = "14")
    void joinsInEveryWay(@ForAll Random random) {
        try (Trial trial = new Trial(random, "join")) {
            Dice dice = trial.dice;
            int small = Math.max(1, trial.size / dice.oneOf(1, 10, 300));
            boolean leftIsSmall = dice.oneIn(3);
            // Few enough matches for the oracle to hold, yet a hot key on the large side.
            Supplier<String> keys = () -> dice.oneIn(20) ? "" : dice.oneOf("", "é") + dice.between(0, small);
            Supplier<String> skewed = () -> dice.oneIn(3) ? "1" : keys.get();
            List<Row> few = trial.sheet.rows(small, keys, dice.numbers(), dice.numbers());
            List<Row> many = trial.sheet.rows(trial.size, skewed, dice.numbers(), dice.numbers());
            trial.input("left", leftIsSmall ? few : many);
            trial.input("right", leftIsSmall ? many : few);
            List<Integer> columns = dice.oneOf(List.of(1), List.of(1), List.of(1, 2), List.of(2, 1));
            if (!trial.maybe("-k", trial.columns(columns))) {
                trial.add("-1", trial.columns(columns), "-2", trial.columns(columns));
            }
            String type = dice.oneOf("inner", "left", "right", "full", "semi", "anti");
            trial.add("--type", type);

            List<Pair> pairs = leftIsSmall ? pairUp(few, many, columns) : pairUp(many, few, columns);
            boolean keepsLeftRows = type.equals("semi") || type.equals("anti");
            List<Row> result = keepsLeftRows
                    ? leftRows(leftIsSmall ? few : many, pairs, columns, type.equals("semi"))
                    : pairs.stream()
                            .filter(pair -> belongs(pair, type))
                            .map(pair -> layOut(pair, columns))
                            .toList();
            if (dice.oneIn(4)) {
                int column = keepsLeftRows ? Sheet.Y : 2 * Sheet.NAMES.size() - columns.size() - 1;
                trial.add("--where", column + ">=1");
                result = result.stream()
                        .filter(row -> Trial.isAtLeast(row.number(column), "1"))
                        .toList();
            }
            Row names = trial.sheet.header();
            Row rightNames =
                    Row.of(Sheet.NAMES.stream().map(name -> name + "_right").toList());
            Row header = keepsLeftRows ? names : layOut(new Pair(names.fields(columns), names, rightNames), columns);
            if (trial.maybe("--unordered")) {
                trial.expectInAnyOrder(header, result);
            } else {
                trial.expect(header, result);
            }
        }
    }

    @Example
    void onlyAMuchSmallerSideIsBroadcast() {
        Join join = Join.on(Join.Type.INNER, Column.of(1));

        assertThat(join.tunedFor(List.of(9000L, 900L), 1000).broadcastInputs()).containsExactly(Join.RIGHT);
        assertThat(join.tunedFor(List.of(900L, 9000L), 1000).broadcastInputs()).containsExactly(Join.LEFT);
        assertThat(join.tunedFor(List.of(900L, 900L), 1000).broadcastInputs()).isEmpty();
        assertThat(join.tunedFor(List.of(90_000L, 9000L), 1000).broadcastInputs())
                .isEmpty();
    }

    @Example
    void aKeyMayHaveMoreRowsThanMemoryOnEitherSide() {
        List<String> values = IntStream.range(1_000_000, 1_200_000)
                .mapToObj(Integer::toString)
                .toList();
        try (Folder folder = new Folder()) {
            // Compression hides the size, which rules a broadcast out.
            Path few = folder.write("few.gz", "k,a\nk,b\n");
            Path many = folder.write(
                    "many.gz", values.stream().map(value -> "k," + value).collect(joining("\n")));

            assertThat(Call.of("join", "--memory", "1mb", few, many)
                            .output()
                            .lines()
                            .toList())
                    .isEqualTo(Stream.of("k,a,", "k,b,")
                            .flatMap(start -> values.stream().map(start::concat))
                            .toList());
            assertThat(Call.of("join", "--memory", "1mb", many, few)
                            .output()
                            .lines()
                            .toList())
                    .isEqualTo(values.stream()
                            .flatMap(value -> Stream.of("k," + value + ",a", "k," + value + ",b"))
                            .toList());
        }
    }

    /** The full join, in order. A row without a match is paired with null. */
    private static List<Pair> pairUp(List<Row> left, List<Row> right, List<Integer> columns) {
        Map<List<String>, List<Row>> lefts = Row.group(left, columns);
        Map<List<String>, List<Row>> rights = Row.group(right, columns);
        List<Pair> pairs = new ArrayList<>();
        for (Row row : left) {
            List<String> key = row.fields(columns);
            List<Row> matches = key.contains("") ? null : rights.get(key);
            for (Row match : matches == null ? Collections.<Row>singletonList(null) : matches) {
                pairs.add(new Pair(key, row, match));
            }
        }
        for (Row row : right) {
            List<String> key = row.fields(columns);
            if (key.contains("") || !lefts.containsKey(key)) {
                pairs.add(new Pair(key, null, row));
            }
        }
        pairs.sort(Comparator.comparing(Pair::key, Row.BY_COLUMNS)
                .thenComparing(Pair::left, Comparator.nullsFirst(Row.BY_TEXT))
                .thenComparing(Pair::right, Comparator.nullsFirst(Row.BY_TEXT)));
        return pairs;
    }

    private static boolean belongs(Pair pair, String type) {
        return type.equals("full")
                || ((pair.left != null || type.equals("right")) && (pair.right != null || type.equals("left")));
    }

    private static List<Row> leftRows(List<Row> left, List<Pair> pairs, List<Integer> columns, boolean matched) {
        Set<List<String>> matchedKeys = new HashSet<>();
        pairs.stream().filter(pair -> belongs(pair, "inner")).forEach(pair -> matchedKeys.add(pair.key));
        return Row.group(left, columns).entrySet().stream()
                .filter(group -> matchedKeys.contains(group.getKey()) == matched)
                .flatMap(group -> group.getValue().stream().sorted(Row.BY_TEXT))
                .toList();
    }

    private static Row layOut(Pair pair, List<Integer> columns) {
        return Row.of(pair.key, others(pair.left, columns), others(pair.right, columns));
    }

    private static List<String> others(Row row, List<Integer> keys) {
        return IntStream.rangeClosed(1, Sheet.NAMES.size())
                .filter(column -> !keys.contains(column))
                .mapToObj(column -> row == null ? "" : row.field(column))
                .toList();
    }
}
