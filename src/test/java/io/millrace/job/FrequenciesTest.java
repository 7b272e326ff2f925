package io.millrace.job;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** {@code count} and {@code wordcount}. */
class FrequenciesTest {
    @Property(tries = 20, seed = "1")
    void countsKeys(@ForAll Random random) {
        try (Trial trial = new Trial(random, "count")) {
            List<Row> rows = trial.table();
            List<Integer> keys = trial.maybeKeys("-k", List.of(0));
            UnaryOperator<String> fold = chooseCase(trial);

            expectCounts(
                    trial,
                    trial.sheet.header().fields(keys),
                    rows.stream().map(row -> row.fields(keys).stream().map(fold).toList()));
        }
    }

    @Property(tries = 20, seed = "2")
    void countsWords(@ForAll Random random) {
        try (Trial trial = new Trial(random, "wordcount")) {
            Dice dice = trial.dice;
            Supplier<String> words = dice.pool(
                    dice.oneOf(5, 3 * trial.size),
                    () -> dice.text(false)
                            + dice.oneOf("", "e\u0301", "—", "\u000b", "\u00a0", "ΟΣ")
                            + dice.text(false));
            String text = Stream.generate(() -> words.get() + dice.oneOf(" ", " ", "\t", "\n", "\r\n", "\f"))
                    .limit(3L * trial.size)
                    .collect(joining());
            trial.add(trial.folder.write("text", text));
            Pattern word = Pattern.compile(trial.maybe("--letters") ? "[\\p{L}\\p{M}]+" : "[^ \t\r\n\f]+");
            UnaryOperator<String> fold = chooseCase(trial);
            String stopText = words.get() + "\n" + words.get();
            List<String> stopWords = trial.maybe("--stop-words", trial.folder.write("stop", stopText))
                    ? find(word, stopText).map(fold).toList()
                    : List.of();

            expectCounts(
                    trial,
                    List.of("word"),
                    find(word, text)
                            .map(fold)
                            .filter(found -> !stopWords.contains(found))
                            .map(List::of));
        }
    }

    private static Stream<String> find(Pattern word, String text) {
        return word.matcher(text).results().map(MatchResult::group);
    }

    private static UnaryOperator<String> chooseCase(Trial trial) {
        return trial.maybe("-i") ? text -> text.toLowerCase(Locale.ROOT) : text -> text;
    }

    private static void expectCounts(Trial trial, List<String> names, Stream<List<String>> keys) {
        int least = trial.maybe("--min-count", 2) ? 2 : 0;
        List<Map.Entry<List<String>, Long>> counts =
                keys.collect(groupingBy(key -> key, counting())).entrySet().stream()
                        .filter(count -> count.getValue() >= least)
                        .sorted(Map.Entry.comparingByKey(Row.BY_COLUMNS))
                        .toList();
        int top = trial.dice.oneOf(1, 3, 5000);
        if (trial.maybe("--top", top)) {
            Comparator<Map.Entry<List<String>, Long>> rank = Map.Entry.comparingByValue(Comparator.reverseOrder());
            counts = Row.first(counts.stream().sorted(rank).toList(), top, trial.maybe("--ties"), rank);
        }
        trial.expect(
                Row.of(names, "count"),
                counts.stream()
                        .map(count -> Row.of(count.getKey(), count.getValue()))
                        .toList());
    }
}
