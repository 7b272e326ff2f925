package io.millrace.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** {@link SortBuffer}, and {@link Merge} over the runs of a {@link Sorter}. */
class SortingTest {
    private static final KeyOrder REVERSED = (left, right) -> right.compareBytes(left);

    private record Entry(String key, String value) {}

    @Property(tries = 150, seed = "1")
    void aBufferSortsByKeyAndThenByValue(@ForAll Random random) {
        List<Entry> entries = entries(random);
        KeyOrder order = random.nextInt(5) == 0 ? REVERSED : KeyOrder.BYTES;
        SortBuffer buffer = new SortBuffer(order);
        add(entries, buffer);

        assertThat(drain(buffer.sorted())).isEqualTo(sorted(entries, order));
    }

    @Property(tries = 150, seed = "2")
    void anyNumberOfRunsMergeIntoOneOrder(@ForAll Random random) {
        List<Entry> entries = entries(random);
        KeyOrder order = random.nextInt(5) == 0 ? REVERSED : KeyOrder.BYTES;
        List<List<Text>> runs = new ArrayList<>();
        Sorter sorter = new Sorter(order, 1L << random.nextInt(8, 20), Combiner.NONE, () -> {
            List<Text> blocks = new ArrayList<>();
            runs.add(blocks);
            return block -> blocks.add(Text.of(block));
        });
        add(entries, sorter);
        sorter.flush();
        runs.add(random.nextInt(runs.size() + 1), List.of());

        Entries merged = Merge.of(
                runs.stream().map(blocks -> RunReader.of(blocks, Text::slice)).toList(), order);
        assertThat(drain(merged)).isEqualTo(sorted(entries, order));
    }

    /** Keys and values that share prefixes of any length, and are often empty or equal. */
    private static List<Entry> entries(Random random) {
        List<String> stems = Stream.generate(() -> Samples.text(random, "\0ÿ", random.nextBoolean() ? 12 : 200))
                .limit(random.nextInt(1, 4))
                .toList();
        int longestEnding = random.nextInt(12);
        List<String> texts = Stream.generate(() -> {
                    String stem = stems.get(random.nextInt(stems.size()));
                    return (random.nextInt(8) == 0 ? stem.substring(0, random.nextInt(stem.length() + 1)) : stem)
                            + Samples.text(random, Samples.EDGES, longestEnding);
                })
                .limit(2L << random.nextInt(13))
                .toList();
        boolean keyless = random.nextInt(5) == 0;
        return IntStream.range(0, random.nextInt(texts.size() / 2 + 1))
                .mapToObj(index -> new Entry(keyless ? "" : texts.get(2 * index), texts.get(2 * index + 1)))
                .toList();
    }

    private static void add(List<Entry> entries, EntrySink sink) {
        entries.forEach(entry -> sink.add(Samples.slice(entry.key), Samples.slice(entry.value)));
    }

    private static List<Entry> drain(Entries entries) {
        List<Entry> drained = new ArrayList<>();
        entries.drainTo((key, value) -> drained.add(new Entry(Samples.string(key), Samples.string(value))));
        return drained;
    }

    private static List<Entry> sorted(List<Entry> entries, KeyOrder order) {
        Comparator<Entry> byKey = Comparator.comparing(Entry::key);
        return entries.stream()
                .sorted((order.equals(REVERSED) ? byKey.reversed() : byKey).thenComparing(Entry::value))
                .toList();
    }
}
