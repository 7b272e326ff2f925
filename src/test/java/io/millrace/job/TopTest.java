package io.millrace.job;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** {@code top}, and its presets {@code max} and {@code min}. */
class TopTest {
    @Property(tries = 20, seed = "6")
    void keepsTheBestOfEachGroup(@ForAll Random random) {
        try (Trial trial = new Trial(random, "top")) {
            int count = trial.dice.oneOf(0, 1, 2, 7, 5000);
            expectBest(
                    trial, trial.maybe("-n", count) ? count : 10, trial.maybe("--smallest"), trial.maybe("--distinct"));
        }
    }

    @Property(tries = 8, seed = "7")
    void keepsTheExtremeOfEachGroup(@ForAll Random random) {
        boolean smallest = random.nextBoolean();
        try (Trial trial = new Trial(random, smallest ? "min" : "max")) {
            expectBest(trial, 1, smallest, false);
        }
    }

    private static void expectBest(Trial trial, int count, boolean smallest, boolean distinct) {
        List<Row> rows = trial.table().stream()
                .filter(row -> row.number(Sheet.X) != null)
                .toList();
        trial.add("-k", trial.column(Sheet.X));
        boolean ties = trial.maybe("--ties");
        Comparator<Row> rank = Row.byNumber(Sheet.X, !smallest);

        List<Row> result = new ArrayList<>();
        for (List<Row> group : Row.group(rows, trial.maybeKeys("-g", List.of())).values()) {
            Set<BigDecimal> seen = new TreeSet<>();
            List<Row> ranked = new ArrayList<>(group);
            ranked.sort(rank.thenComparing(Row.BY_TEXT));
            ranked.removeIf(row -> distinct && !seen.add(row.number(Sheet.X)));
            result.addAll(Row.first(ranked, count, ties, rank));
        }
        trial.expect(trial.sheet.header(), result);
    }
}
