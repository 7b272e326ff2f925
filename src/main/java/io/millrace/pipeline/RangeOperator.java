package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.RunReader;
import io.millrace.core.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * Holds a round's sorted runs, samples them, and sends each range to its reducer. The samples are of the very entries to
 * be divided, so the ranges are even whatever the order or the compression of the input. A block that lies within one
 * range is sent without looking at its entries.
 */
final class RangeOperator extends RoundOperator<RunBlock> implements OneInputStreamOperator<RunBlock, RunBlock> {
    private static final long serialVersionUID = 1;
    private static final int SAMPLES = 512;
    private static final int SMALLEST_STRIDE = 64;
    private static final Slice NOTHING = new Slice();

    private final boolean wholeGroups;
    private final int ranges;

    private transient Spool spool;
    private transient RangeAgreement agreement;
    private transient List<Held> blocks;

    private record Held(long run, Spool.Extent extent) {}

    RangeOperator(boolean wholeGroups, int ranges) {
        this.wholeGroups = wholeGroups;
        this.ranges = ranges;
    }

    @Override
    public void open() throws IOException {
        spool = new Spool(Resources.of(this));
        blocks = new ArrayList<>();
        agreement = new RangeAgreement(
                getRuntimeContext().getGlobalAggregateManager(), getOperatorID().toString(), task(), ranges);
    }

    @Override
    public void processElement(StreamRecord<RunBlock> record) {
        RunBlock block = record.getValue();
        if (ranges == 1) {
            emit(new RunBlock(block.run(), 0, false, block.entries()));
        } else {
            blocks.add(new Held(block.run(), spool.append(block.entries())));
        }
    }

    @Override
    void endRound(long round) throws IOException, InterruptedException {
        send(agreement.agree(round, sample()));
        blocks.clear();
        spool.close();
    }

    /** Takes the entry at a random place in each equal stretch of the bytes held. */
    private List<Sample> sample() {
        long total = blocks.stream().mapToLong(held -> held.extent.length()).sum();
        long stride = Math.max(SMALLEST_STRIDE, total / SAMPLES);
        SplittableRandom random = new SplittableRandom(task());
        ByteBuilder buffer = new ByteBuilder();
        List<Sample> samples = new ArrayList<>();
        long next = random.nextLong(stride);
        long passed = 0;
        for (int index = 0; index < blocks.size(); index++) {
            Spool.Extent extent = blocks.get(index).extent;
            if (next < passed + extent.length()) {
                RunReader entries = RunReader.of(spool.read(extent, buffer));
                while (entries.next()) {
                    while (next < passed + entries.position()) {
                        samples.add(Sample.of(entries.key(), valueOf(entries), drawOf(index), stride));
                        next = samples.size() * stride + random.nextLong(stride);
                    }
                }
            }
            passed += extent.length();
        }
        return samples;
    }

    private void send(List<Sample> boundaries) {
        ByteBuilder[] buffers = {new ByteBuilder(), new ByteBuilder()};
        for (int index = 0; index <= blocks.size(); index++) {
            Slice next = index < blocks.size() ? spool.read(blocks.get(index).extent, buffers[index & 1]) : NOTHING;
            if (index > 0) {
                Held held = blocks.get(index - 1);
                boolean continued = index < blocks.size() && blocks.get(index).run == held.run;
                send(held.run, buffers[(index - 1) & 1], continued ? next : NOTHING, drawOf(index - 1), boundaries);
                spool.releaseBefore(held.extent);
            }
        }
    }

    /** Sends a block, given the one that follows it in its run, or nothing. */
    private void send(long run, Slice block, Slice following, long draw, List<Sample> boundaries) {
        RunReader entries = RunReader.of(block);
        entries.next();
        int range = rangeOf(entries, draw, boundaries, 0);
        int start = block.start();
        RunReader beyond = RunReader.of(following);
        if (!beyond.next() || rangeOf(beyond, draw, boundaries, range) != range) {
            for (int at = entries.position(); range < boundaries.size() && entries.next(); at = entries.position()) {
                int nextRange = rangeOf(entries, draw, boundaries, range);
                if (nextRange != range) {
                    emit(new RunBlock(run, range, false, new Slice().set(block.bytes(), start, at)));
                    start = at;
                    range = nextRange;
                }
            }
        }
        emit(new RunBlock(run, range, false, new Slice().set(block.bytes(), start, block.end())));
    }

    private int rangeOf(RunReader entry, long draw, List<Sample> boundaries, int atLeast) {
        int range = atLeast;
        while (range < boundaries.size() && boundaries.get(range).compareTo(entry.key(), valueOf(entry), draw) <= 0) {
            range++;
        }
        return range;
    }

    private Slice valueOf(RunReader entry) {
        return wholeGroups ? NOTHING : entry.value();
    }

    private long drawOf(int block) {
        return wholeGroups ? 0 : Sample.drawOf(task(), block);
    }

    @Override
    public void close() throws Exception {
        if (spool != null) {
            spool.close();
        }
        super.close();
    }
}
