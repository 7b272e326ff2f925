package io.millrace.core;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Turns any number of entries into sorted, combined runs, within a fixed amount of memory. */
public final class Sorter implements EntrySink {
    /** A larger buffer falls out of the cache, which costs more than merging a few more runs. */
    private static final long LARGEST_BUFFER = 48 << 20;

    /** Ranges are chosen from the first key of each block, so even a small run is cut into this many. */
    private static final int FEWEST_BLOCKS = 64;

    private static final int SMALLEST_BLOCK = 1 << 10;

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
        if (buffer.size() > 0) {
            int blockSize = Math.max(SMALLEST_BLOCK, Math.min(buffer.length() / FEWEST_BLOCKS, RunWriter.BLOCK_SIZE));
            RunWriter run = new RunWriter(blockSize, runs.get());
            combiner.combine(buffer.sorted(), run);
            run.flush();
            buffer.clear();
        }
    }
}
