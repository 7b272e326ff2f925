package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.runtime.taskexecutor.GlobalAggregateManager;
import org.jspecify.annotations.Nullable;

/**
 * Lets the tasks of one operator agree on the boundaries of ranges. A stream cannot flow back to its own operator, so
 * they pool their samples in one of Flink's global aggregates, on the JobManager.
 *
 * <p>The boundaries are fixed once every task that has joined has offered its samples. A task that starts later, or starts
 * again, adopts them: any boundaries are right, so long as all tasks use the same.
 */
final class RangeAgreement {
    private static final int JOIN = 0;
    private static final int OFFER = 1;
    private static final int ASK = 2;
    private static final long LONGEST_PAUSE_MILLIS = 16;

    private final GlobalAggregateManager aggregates;
    private final String name;
    private final int task;
    private final Arbiter arbiter;

    RangeAgreement(GlobalAggregateManager aggregates, String name, int task, int ranges) throws IOException {
        this.aggregates = aggregates;
        this.name = name;
        this.task = task;
        arbiter = new Arbiter(ranges);
        send(JOIN, 0, List.of());
    }

    /** Waits for the other tasks, and returns the start of each range but the first, in order. */
    List<Sample> agree(long round, List<Sample> samples) throws IOException, InterruptedException {
        byte[] answer = send(OFFER, round, samples);
        for (long pause = 1; answer.length == 0; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            Thread.sleep(pause);
            answer = send(ASK, round, List.of());
        }
        return Sample.read(Slice.copyOf(answer).skip(1));
    }

    /** Messages are plain bytes, because Flink's RPC cannot load a job's classes. */
    private byte[] send(int kind, long round, List<Sample> samples) throws IOException {
        ByteBuilder message = new ByteBuilder().append(kind).appendVarying(task).appendVarying(round);
        return aggregates.updateGlobalAggregate(
                name, Sample.write(samples, message).toArray(), arbiter);
    }

    private static final class Pool {
        final Set<Long> joined = new HashSet<>();
        final Set<Long> offered = new HashSet<>();
        final List<Sample> samples = new ArrayList<>();
        long round;

        @Nullable
        List<Sample> boundaries;
    }

    /** Runs on the JobManager. Its answer is empty until the boundaries are fixed. */
    private record Arbiter(int ranges) implements AggregateFunction<byte[], Pool, byte[]> {
        @Override
        public Pool createAccumulator() {
            return new Pool();
        }

        @Override
        public Pool add(byte[] bytes, Pool pool) {
            Slice message = Slice.copyOf(bytes);
            int kind = message.takeByte();
            long task = message.takeVarying();
            long round = message.takeVarying();
            pool.joined.add(task);
            if (kind == OFFER) {
                offer(pool, task, round, message);
            }
            return pool;
        }

        private void offer(Pool pool, long task, long round, Slice samples) {
            if (round != pool.round) {
                pool.round = round;
                pool.offered.clear();
                pool.samples.clear();
                pool.boundaries = null;
            }
            if (pool.boundaries == null && pool.offered.add(task)) {
                pool.samples.addAll(Sample.read(samples));
                if (pool.offered.containsAll(pool.joined)) {
                    pool.boundaries = divide(pool.samples);
                }
            }
        }

        private List<Sample> divide(List<Sample> samples) {
            samples.sort(null);
            double share = (double) samples.stream().mapToLong(Sample::weight).sum() / ranges;
            List<Sample> boundaries = new ArrayList<>();
            long passed = 0;
            for (Sample sample : samples) {
                while (boundaries.size() < ranges - 1 && passed >= share * (boundaries.size() + 1)) {
                    boundaries.add(sample);
                }
                passed += sample.weight();
            }
            return boundaries;
        }

        @Override
        public byte[] getResult(Pool pool) {
            return pool.boundaries == null
                    ? new byte[0]
                    : Sample.write(pool.boundaries, new ByteBuilder().append(0)).toArray();
        }

        @Override
        public Pool merge(Pool first, Pool second) {
            throw new UnsupportedOperationException("a global aggregate is never merged");
        }
    }
}
