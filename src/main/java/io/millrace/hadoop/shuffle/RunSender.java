package io.millrace.hadoop.shuffle;

import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.RunWriter;
import io.millrace.core.Slice;
import io.millrace.core.SortBuffer;
import io.millrace.pipeline.RunBlock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the output of one map task after another, and sends each partition to the Flink task that reduces it. As in
 * Hadoop, a combiner runs once for each partition of each sorted buffer, and never sees the output of two map tasks.
 */
public final class RunSender implements EntrySink {
    /** It keeps the buffer near the cache, and its entries within what a {@link SortBuffer} can number. */
    private static final long LARGEST_BUFFER = 48 << 20;

    private final PairLayout layout;
    private final SortBuffer buffer;
    private final long budget;
    private final int receivers;
    private final RunWriter writer;
    private final Repeats repeats = new Repeats();
    private long run;
    private int target;
    private @Nullable PartitionCombiner combiner;
    private boolean counting;
    private @Nullable RuntimeException failure;

    /** Runs the job's combiner over the sorted entries of one partition. */
    @FunctionalInterface
    public interface PartitionCombiner {
        void combine(int partition, Entries entries, EntrySink out);
    }

    public RunSender(PairLayout layout, int sender, int receivers, long memory, Consumer<RunBlock> out) {
        this.layout = layout;
        this.receivers = receivers;
        buffer = new SortBuffer(layout.order());
        budget = Math.min(memory, LARGEST_BUFFER);
        run = RunBlock.firstRunOf(sender);
        writer = new RunWriter(block -> out.accept(new RunBlock(run, target, false, block)));
    }

    public void startTask(@Nullable PartitionCombiner taskCombiner) {
        combiner = taskCombiner;
        counting = combiner != null;
    }

    @Override
    public void add(Slice key, Slice value) {
        repeatFailure();
        if (counting) {
            repeats.add(key, value);
            boolean inVain = repeats.areRare();
            if (inVain || repeats.footprint() >= budget) {
                flush();
                counting = !inVain;
            }
        } else {
            buffer.add(key, value);
            if (buffer.isFull(budget)) {
                flush();
            }
        }
    }

    public void flush() {
        repeatFailure();
        try {
            send();
        } catch (RuntimeException e) {
            failure = e;
            throw e;
        }
    }

    /** A mapper may swallow what its write throws, but entries are lost by then, and the task must not succeed. */
    private void repeatFailure() {
        if (failure != null) {
            throw failure;
        }
    }

    private void send() {
        Partitions partitions = new Partitions(layout, counting ? repeats.drainSorted(buffer) : buffer.sorted());
        for (int partition = partitions.following(); partition != Partitions.NONE; partition = partitions.following()) {
            target = partition % receivers;
            if (combiner == null) {
                partitions.enter(partition).drainTo(writer);
            } else {
                combiner.combine(partition, partitions.enter(partition), writer);
            }
            writer.flush();
        }
        buffer.clear();
        run++;
    }
}
