package io.millrace.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FilterTest {
    @Property(tries = 20, seed = "10")
    void keepsMatchingRowsInInputOrder(@ForAll Random random) {
        try (Trial trial = new Trial(random, "filter")) {
            List<Row> rows = trial.table();
            int flags = trial.maybe("-i") ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0;
            List<Predicate<String>> patterns = new ArrayList<>();
            for (String option : trial.dice.someOf(List.of("--equals", "-F", "-F", "-e", "-e"))) {
                String value =
                        switch (option) {
                            case "--equals" ->
                                rows.isEmpty() ? "" : trial.dice.among(rows).text();
                            case "-F" -> trial.dice.oneOf("É", "bb", "7.", "😀a", "prefix/a-long");
                            default -> trial.dice.oneOf("^a", "[жé]{2}", "\\d\\.\\d{3}", "n(ab|7)+");
                        };
                trial.add(option, value);
                Pattern pattern = Pattern.compile(value, option.equals("-e") ? flags : flags | Pattern.LITERAL);
                patterns.add(option.equals("--equals") ? pattern.asMatchPredicate() : pattern.asPredicate());
            }
            boolean inverted = trial.maybe("--invert");

            trial.expect(
                    trial.sheet.header(),
                    rows.stream()
                            .filter(row -> patterns.stream().anyMatch(pattern -> pattern.test(row.text())) != inverted)
                            .toList());
        }
    }
}
