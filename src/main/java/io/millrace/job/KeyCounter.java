package io.millrace.job;

import io.millrace.core.KeyTable;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import java.util.Arrays;
import java.util.function.ObjLongConsumer;

/** Counts keys within a fixed amount of memory. A key may be handed on more than once, each time with part of its count. */
final class KeyCounter {
    private final KeyTable table = new KeyTable();
    private final int[] numbers = new int[Slices.CAPACITY];
    private final CombineBudget budget;
    private final ObjLongConsumer<Slice> out;
    private long[] counts = new long[Slices.CAPACITY];

    KeyCounter(long memory, ObjLongConsumer<Slice> out) {
        this.budget = new CombineBudget(memory);
        this.out = out;
    }

    void add(Slices keys) {
        if (!budget.admits(keys.size())) {
            for (int index = 0; index < keys.size(); index++) {
                out.accept(keys.get(index), 1);
            }
            return;
        }
        table.add(keys, numbers);
        if (counts.length < table.size()) {
            counts = Arrays.copyOf(counts, 2 * counts.length);
        }
        for (int index = 0; index < keys.size(); index++) {
            counts[numbers[index]]++;
        }
        if (budget.isSpent(table.size(), table.footprint() + (long) Long.BYTES * table.size())) {
            flush();
        }
    }

    /** Whether keys have lately repeated too seldom to be counted. */
    boolean hasGivenUp() {
        return budget.hasGivenUp();
    }

    void flush() {
        for (int number = 0; number < table.size(); number++) {
            out.accept(table.key(number), counts[number]);
            counts[number] = 0;
        }
        table.clear();
    }
}
