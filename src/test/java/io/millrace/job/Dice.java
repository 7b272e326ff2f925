package io.millrace.job;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random choices, and values that are apt to upset a job. */
record Dice(Random random) {
    private static final List<String> PIECES = List.of(
            "a", "b", "B", "ab", "7", "007", " ", "é", "É", "ж", "\uFFFD", "😀", "\0", "\1", "a-long-shared-prefix/");
    private static final List<String> QUOTED_PIECES = List.of(",", ";", "|", "\t", "\"", "\"\"", "\n", "\r\n");
    private static final List<String> MISSING = Row.MISSING.stream().sorted().toList();

    boolean coin() {
        return random.nextBoolean();
    }

    boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    /** Both ends included. */
    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    <T> T among(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** At least one, in any order. */
    <T> List<T> someOf(List<T> choices) {
        List<T> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, between(1, choices.size()));
    }

    String text(boolean mayNeedQuotes) {
        return Stream.generate(() -> among(mayNeedQuotes && oneIn(6) ? QUOTED_PIECES : PIECES))
                .limit(between(0, 4))
                .collect(Collectors.joining());
    }

    /** Draws from so many values, one of which may be most of the draws. */
    Supplier<String> pool(int size, Supplier<String> values) {
        List<String> pool = Stream.generate(values).limit(size).toList();
        boolean hot = oneIn(3);
        return () -> hot && !oneIn(4) ? pool.get(0) : among(pool);
    }

    /** A column of numbers: all small, or with some too large or too fine for a long. */
    Supplier<String> numbers() {
        int range = oneOf(3, 1000, 1_000_000_000);
        boolean wild = coin();
        return () -> switch (between(0, wild ? 9 : 5)) {
            case 0 -> among(MISSING);
            case 1, 2 ->
                BigDecimal.valueOf(between(-range, range), between(0, 3)).toPlainString();
            case 3, 4, 5 -> Integer.toString(between(-range, range));
            case 6 -> oneOf("+", "0", " ", "-0") + between(0, range) + oneOf("", ".", ".00", " ");
            case 7 -> between(-9, 9) + oneOf("e", "E") + between(-70, 70);
            case 8 -> Long.toString(random.nextLong() >> between(0, 8));
            default -> new BigDecimal(new BigInteger(90, random), between(0, 30)).toPlainString();
        };
    }
}
