package io.millrace.job;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DedupTest {
    @Property(tries = 20, seed = "13")
    void keepsOneRowOfEachKey(@ForAll Random random) {
        try (Trial trial = new Trial(random, "dedup")) {
            List<Row> rows = trial.table();
            List<Integer> keys = trial.maybeKeys("-k", List.of(0));
            String keep = trial.dice.oneOf("first", "last", "max:", "min:");
            trial.add("--keep", keep.endsWith(":") ? keep + trial.column(Sheet.X) : keep);

            List<Row> result = Row.group(rows, keys).values().stream()
                    .map(group -> switch (keep) {
                        case "first" -> group.get(0);
                        case "last" -> group.get(group.size() - 1);
                        default ->
                            Collections.min(
                                    group,
                                    Row.byNumber(Sheet.X, keep.equals("max:")).thenComparing(Row.BY_TEXT));
                    })
                    .toList();
            if (trial.maybe("--unordered")) {
                trial.expectInAnyOrder(trial.sheet.header(), result);
            } else {
                trial.expect(trial.sheet.header(), result);
            }
        }
    }
}
