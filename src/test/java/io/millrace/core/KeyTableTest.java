package io.millrace.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class KeyTableTest {
    @Property(tries = 30, seed = "1")
    void numbersKeysAsAMapWould(@ForAll Random random) {
        KeyTable table = new KeyTable();
        Map<String, Integer> known = new HashMap<>();
        String shared = Samples.text(random, Samples.EDGES, 20);
        int[] numbers = new int[Slices.CAPACITY];

        for (int round = 0; round < 20; round++) {
            List<String> keys = Stream.generate(() -> shared + Samples.text(random, Samples.EDGES, 6))
                    .limit(random.nextInt(Slices.CAPACITY + 1))
                    .toList();
            table.find(batch(keys), numbers);
            assertThat(Arrays.copyOf(numbers, keys.size()))
                    .isEqualTo(keys.stream()
                            .mapToInt(key -> known.getOrDefault(key, KeyTable.ABSENT))
                            .toArray());

            table.add(batch(keys), numbers);
            for (int index = 0; index < keys.size(); index++) {
                known.putIfAbsent(keys.get(index), numbers[index]);
                assertThat(numbers[index]).isEqualTo(known.get(keys.get(index)));
                assertThat(Samples.string(table.key(numbers[index]))).isEqualTo(keys.get(index));
            }
            assertThat(table.size()).isEqualTo(known.size());

            if (random.nextInt(10) == 0) {
                table.clear();
                known.clear();
            }
        }
    }

    private static Slices batch(List<String> keys) {
        Slices batch = new Slices();
        ByteBuilder bytes = batch.build();
        for (String key : keys) {
            bytes.append(key.getBytes(ISO_8859_1));
            batch.endValue();
        }
        return batch;
    }
}
