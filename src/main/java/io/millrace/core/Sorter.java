package io.millrace.core;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Turns any number of entries into sorted, combined runs, within a fixed amount of memory. */
public final class Sorter implements EntrySink {
    /** A larger buffer falls out of the cache, which costs more than merging a few more runs. */
    private static final long LARGEST_BUFFER = 32 << 20;

    private final SortBuffer buffer;
    private final long budget;
    private final Combiner combiner;
    private final Supplier<Consumer<Slice>> runs;

    /**
     * Creates a sorter that takes memory only as it needs it.
     *
     * @param runs called at the start of each run, for the consumer of its blocks
     */
    public Sorter(KeyOrder order, long budget, Combiner combiner, Supplier<Consumer<Slice>> runs) {
        this.buffer = new SortBuffer(order);
        this.budget = Math.min(budget, LARGEST_BUFFER);
        this.combiner = combiner;
        this.runs = runs;
    }

    @Override
    public void add(Slice key, Slice value) {
        buffer.add(key, value);
        if (buffer.isFull(budget)) {
            flush();
        }
    }

    public void flush() {
        if (buffer.size() == 0) {
            return;
        }
        if (combiner.equals(Combiner.NONE)) {
            buffer.sortedBlocks().forEachRemaining(runs.get());
        } else {
            RunWriter run = new RunWriter(runs.get());
            combiner.combine(buffer.sorted(), run);
            run.flush();
        }
        buffer.clear();
    }
}
