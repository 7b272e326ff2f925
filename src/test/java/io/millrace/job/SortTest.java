package io.millrace.job;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SortTest {
    @Property(tries = 25, seed = "11")
    void sortsByAnyKeys(@ForAll Random random) {
        try (Trial trial = new Trial(random, "sort")) {
            List<Row> rows = new ArrayList<>(trial.table());
            Comparator<Row> order = chooseOrder(trial);
            rows.sort(trial.maybe("--stable") ? order : order.thenComparing(Row.BY_TEXT));
            if (trial.maybe("-u")) {
                Set<Row> seen = new TreeSet<>(order);
                rows.removeIf(row -> !seen.add(row));
            }
            trial.expect(trial.sheet.header(), rows);
        }
    }

    private static Comparator<Row> chooseOrder(Trial trial) {
        boolean reversed = trial.maybe("-r");
        if (trial.dice.oneIn(4)) {
            return reversed ? Row.BY_TEXT.reversed() : Row.BY_TEXT;
        }
        List<Comparator<Row>> keys = new ArrayList<>();
        for (int column : trial.dice.someOf(List.of(Sheet.KEY, Sheet.KIND, Sheet.X))) {
            String modifiers = column == Sheet.X ? trial.dice.oneOf("", "r", "n", "nr") : trial.dice.oneOf("", "r");
            if (trial.dice.coin()) {
                trial.add("-k" + column + "," + column + modifiers);
            } else {
                trial.add("-k", trial.column(column) + modifiers.replaceAll("[nr]", ":$0"));
            }
            boolean descending = modifiers.isEmpty() ? reversed : modifiers.contains("r");
            keys.add(
                    modifiers.contains("n")
                            ? Row.byNumber(column, descending)
                            : Comparator.comparing(
                                    row -> row.field(column), descending ? Row.BY_BYTES.reversed() : Row.BY_BYTES));
        }
        return keys.stream().reduce(Comparator::thenComparing).orElseThrow();
    }

    @Property(tries = 8, seed = "12")
    void sortsBareNumbers(@ForAll Random random) {
        try (Trial trial = new Trial(random, "sort")) {
            List<Row> rows = Stream.generate(trial.dice.numbers())
                    .filter(number -> !number.isEmpty())
                    .limit(trial.size)
                    .map(number -> new Row(List.of(number.strip()), number))
                    .toList();
            trial.add(
                    "-n",
                    trial.folder.write("numbers", rows.stream().map(Row::text).collect(joining("\n"))));

            Comparator<Row> order = Row.byNumber(1, trial.maybe("-r")).thenComparing(Row.BY_TEXT);
            trial.expect(Row.of("number"), rows.stream().sorted(order).toList());
        }
    }
}
