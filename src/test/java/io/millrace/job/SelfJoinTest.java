package io.millrace.job;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SelfJoinTest {
    @Property(tries = 12, seed = "15")
    void pairsEachGrandchildWithEachGrandparentOnce(@ForAll Random random) {
        try (Trial trial = new Trial(random, "selfjoin")) {
            List<String> people = Stream.generate(() -> trial.sheet.text() + trial.dice.between(0, trial.size))
                    .limit(2 + trial.size / 2)
                    .toList();
            Supplier<String> person = () -> trial.dice.oneIn(20) ? "" : trial.dice.among(people);
            List<Row> rows = trial.table(person, person, trial.dice.numbers());
            int parent = trial.dice.oneOf(Sheet.KEY, Sheet.X);
            int child = Sheet.KEY + Sheet.X - parent;
            trial.add("--parent", trial.column(parent), "--child", trial.column(child));

            List<Row> links = rows.stream()
                    .filter(row -> !row.fields(List.of(parent, child)).contains(""))
                    .toList();
            Map<String, List<Row>> byParent = links.stream().collect(groupingBy(row -> row.field(parent)));
            Set<List<String>> pairs = new TreeSet<>(Row.BY_COLUMNS);
            for (Row upper : links) {
                for (Row lower : byParent.getOrDefault(upper.field(child), List.of())) {
                    pairs.add(List.of(lower.field(child), upper.field(parent)));
                }
            }
            trial.expect(
                    Row.of("grandchild", "grandparent"),
                    pairs.stream().map(pair -> Row.of(pair)).toList());
        }
    }
}
