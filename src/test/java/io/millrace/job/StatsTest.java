package io.millrace.job;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** {@code stats}, and its presets {@code avg} and {@code maxtemp}. */
class StatsTest {
    private static final List<String> FUNCTIONS =
            List.of("count", "distinct", "sum", "mean", "min", "max", "stddev", "median", "p0", "p99.9", "p100");

    @Property(tries = 25, seed = "3")
    void aggregatesEachGroup(@ForAll Random random) {
        try (Trial trial = new Trial(random, "stats")) {
            List<Row> rows = trial.table();
            List<Integer> keys = trial.maybeKeys("-g", List.of());
            List<String> functions = trial.dice.someOf(FUNCTIONS);
            List<Integer> columns = functions.stream()
                    .map(function -> trial.dice.oneOf(Sheet.X, Sheet.Y))
                    .toList();
            IntFunction<String> option = index -> functions.get(index) + ":" + trial.column(columns.get(index));
            trial.add("-a", "count," + String.join(",", each(functions, option)));
            int decimals = trial.maybeRound();

            Map<List<String>, List<Row>> groups = keys.isEmpty() ? Map.of(List.of(), rows) : Row.group(rows, keys);
            List<Row> result = new ArrayList<>();
            groups.forEach((key, group) -> result.add(Row.of(
                    key,
                    group.size(),
                    each(functions, index -> aggregate(functions.get(index), group, columns.get(index), decimals)))));
            Row names = trial.sheet.header();
            trial.expect(
                    Row.of(
                            names.fields(keys),
                            "count",
                            each(functions, index -> functions.get(index) + "_" + names.field(columns.get(index)))),
                    result);
        }
    }

    /** So many different numbers are not counted, but travel in bundles. Some differ only in their last digits. */
    @Property(tries = 4, seed = "6")
    void ranksNumbersThatSeldomRepeat(@ForAll Random random) {
        try (Trial trial = new Trial(random, "stats", dice -> 200_000)) {
            int groups = trial.dice.oneOf(1, 30, 20_000);
            Supplier<String> any = trial.dice.numbers();
            Supplier<String> xs = () -> trial.dice.oneIn(50)
                    ? any.get()
                    : BigDecimal.valueOf(random.nextInt(), 3).toPlainString();
            Supplier<String> ys = () -> "1234567890123456789012." + random.nextInt(1_000_000);
            List<Row> rows = trial.sheet.rows(trial.size, () -> "key" + random.nextInt(groups), xs, ys);
            trial.input("in", rows);
            String x = trial.column(Sheet.X);
            trial.add(
                    "-g",
                    Sheet.KEY,
                    "-a",
                    "median:%s,p99.9:%s,p10:%s,distinct:%s".formatted(x, x, trial.column(Sheet.Y), x));

            List<Row> result = new ArrayList<>();
            Row.group(rows, List.of(Sheet.KEY))
                    .forEach((key, group) -> result.add(Row.of(
                            key,
                            aggregate("median", group, Sheet.X, -1),
                            aggregate("p99.9", group, Sheet.X, -1),
                            aggregate("p10", group, Sheet.Y, -1),
                            aggregate("distinct", group, Sheet.X, -1))));
            trial.expect(
                    Row.of(trial.sheet.header().field(Sheet.KEY), "median_x", "p99.9_x", "p10_y", "distinct_x"),
                    result);
        }
    }

    @Property(tries = 6, seed = "4")
    void averagesEachGroup(@ForAll Random random) {
        try (Trial trial = new Trial(random, "avg")) {
            List<Row> rows = trial.table();
            List<Integer> keys = trial.maybeKeys("-g", List.of(1));
            trial.add("-k", trial.column(Sheet.X));
            int decimals = trial.maybeRound();

            List<Row> result = new ArrayList<>();
            Row.group(rows, keys)
                    .forEach((key, group) -> result.add(Row.of(key, aggregate("mean", group, Sheet.X, decimals))));
            trial.expect(Row.of(trial.sheet.header().fields(keys), "mean_x"), result);
        }
    }

    @Property(tries = 6, seed = "5")
    void findsEachYearsHighestValidTemperature(@ForAll Random random) {
        try (Trial trial = new Trial(random, "maxtemp")) {
            StringBuilder records = new StringBuilder();
            Map<Integer, Integer> highest = new TreeMap<>();
            for (int index = 0; index < trial.size; index++) {
                int year = trial.dice.between(1901, 2020);
                int temperature = trial.dice.oneIn(5) ? 9999 : trial.dice.between(-900, 600);
                int quality = trial.dice.between(0, 9);
                records.append(String.format(
                        Locale.ROOT, "%015d%d%s%+05d%d+99999\n", index, year, "9".repeat(68), temperature, quality));
                if (temperature != 9999 && Set.of(0, 1, 4, 5, 9).contains(quality)) {
                    highest.merge(year, temperature, Math::max);
                }
            }
            trial.add(trial.folder.write("records", records.toString()));

            trial.expect(
                    Row.of("year", "temperature"),
                    highest.keySet().stream()
                            .map(year -> Row.of(year, highest.get(year)))
                            .toList());
        }
    }

    private static List<String> each(List<String> functions, IntFunction<String> describe) {
        return IntStream.range(0, functions.size()).mapToObj(describe).toList();
    }

    private static String aggregate(String function, List<Row> rows, int column, int decimals) {
        if (function.equals("distinct")) {
            return Long.toString(rows.stream()
                    .map(row -> row.field(column))
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .count());
        }
        List<BigDecimal> values = rows.stream()
                .map(row -> row.number(column))
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        if (function.equals("count")) {
            return Integer.toString(values.size());
        }
        if (values.size() < (function.equals("stddev") ? 2 : 1)) {
            return "";
        }
        BigDecimal count = BigDecimal.valueOf(values.size());
        BigDecimal sum = values.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        return switch (function) {
            case "sum" -> Printed.exact(sum, decimals);
            case "mean" -> Printed.inexact(sum.divide(count, Printed.AMPLE), decimals);
            case "min" -> Printed.exact(values.get(0), decimals);
            case "max" -> Printed.exact(values.get(values.size() - 1), decimals);
            case "stddev" -> Printed.root(variance(values, sum, count), decimals);
            case "median" -> Printed.exact(percentile(values, "50"), decimals);
            default -> Printed.exact(percentile(values, function.substring(1)), decimals);
        };
    }

    /** Each deviation from the mean is taken times the count, which keeps it exact. */
    private static BigDecimal variance(List<BigDecimal> values, BigDecimal sum, BigDecimal count) {
        return values.stream()
                .map(value -> value.multiply(count).subtract(sum).pow(2))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(count.pow(2).multiply(count.subtract(BigDecimal.ONE)), Printed.AMPLE);
    }

    private static BigDecimal percentile(List<BigDecimal> sorted, String percent) {
        BigDecimal place = new BigDecimal(percent).movePointLeft(2).multiply(BigDecimal.valueOf(sorted.size() - 1));
        BigDecimal weight = place.remainder(BigDecimal.ONE);
        BigDecimal below = sorted.get(place.intValue());
        BigDecimal above = sorted.get(Math.min(place.intValue() + 1, sorted.size() - 1));
        return below.multiply(BigDecimal.ONE.subtract(weight)).add(above.multiply(weight));
    }
}
