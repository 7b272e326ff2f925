package io.millrace.job;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NearestTest {
    private record Found(BigDecimal square, Row row) {}

    @Property(tries = 20, seed = "8")
    void keepsTheNearestInThePlane(@ForAll Random random) {
        try (Trial trial = new Trial(random, "nearest")) {
            List<Row> rows = trial.table();
            BigDecimal x = BigDecimal.valueOf(trial.dice.between(-20, 20), 1);
            BigDecimal y = BigDecimal.valueOf(trial.dice.between(-2, 2));
            trial.add("--point", x + "," + y, "-k", trial.columns(List.of(Sheet.X, Sheet.Y)));
            int count = trial.dice.oneOf(1, 3, 500, Integer.MAX_VALUE);
            trial.add("-n", count == Integer.MAX_VALUE ? "all" : count);
            BigDecimal radius = BigDecimal.valueOf(trial.dice.oneOf(2, 700));
            boolean bounded = trial.maybe("--within", radius);
            int decimals = trial.maybeRound();

            Comparator<Found> rank = Comparator.comparing(Found::square);
            List<Found> ranked = rows.stream()
                    .filter(row -> row.number(Sheet.X) != null && row.number(Sheet.Y) != null)
                    .map(row -> new Found(
                            row.number(Sheet.X)
                                    .subtract(x)
                                    .pow(2)
                                    .add(row.number(Sheet.Y).subtract(y).pow(2)),
                            row))
                    .filter(found -> !bounded || found.square.compareTo(radius.pow(2)) <= 0)
                    .sorted(rank.thenComparing(Found::row, Row.BY_TEXT))
                    .toList();
            trial.expect(
                    Row.of("distance", Sheet.NAMES),
                    Row.first(ranked, count, trial.maybe("--ties"), rank).stream()
                            .map(found -> Row.of(Printed.root(found.square, decimals), found.row.fields()))
                            .toList());
        }
    }

    @Property(tries = 6, seed = "9")
    void keepsTheNearestOnTheGlobe(@ForAll Random random) {
        try (Trial trial = new Trial(random, "nearest")) {
            Supplier<String> latitudes = () ->
                    BigDecimal.valueOf(trial.dice.between(-900_000, 900_000), 4).toString();
            Supplier<String> longitudes = () -> BigDecimal.valueOf(trial.dice.between(-1_800_000, 1_800_000), 4)
                    .toString();
            List<Row> rows = trial.table(trial.sheet.keys(1), latitudes, longitudes);
            Row point = Row.of("", "", latitudes.get(), longitudes.get());
            trial.add("--geo", "--point", point.field(Sheet.X) + "," + point.field(Sheet.Y), "-k", "3,4", "--round", 3);
            double radius = trial.maybe("--within", 4000) ? 4000 : Double.MAX_VALUE;

            trial.expect(
                    Row.of("distance", Sheet.NAMES),
                    rows.stream()
                            .map(row -> Map.entry(kilometres(point, row), row))
                            .filter(found -> found.getKey() <= radius)
                            .sorted(Map.Entry.<Double, Row>comparingByKey()
                                    .thenComparing(Map.Entry::getValue, Row.BY_TEXT))
                            .limit(10)
                            .map(found -> Row.of(
                                    Printed.exact(new BigDecimal(found.getKey()), 3),
                                    found.getValue().fields()))
                            .toList());
        }
    }

    /** By the spherical law of cosines, which is not the formula that the job uses. */
    private static double kilometres(Row from, Row to) {
        double north = Math.toRadians(from.number(Sheet.X).doubleValue());
        double otherNorth = Math.toRadians(to.number(Sheet.X).doubleValue());
        double east =
                Math.toRadians(from.number(Sheet.Y).subtract(to.number(Sheet.Y)).doubleValue());
        return 6371.0088
                * Math.acos(Math.sin(north) * Math.sin(otherNorth)
                        + Math.cos(north) * Math.cos(otherNorth) * Math.cos(east));
    }
}
