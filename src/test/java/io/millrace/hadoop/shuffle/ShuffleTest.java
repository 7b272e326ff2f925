package io.millrace.hadoop.shuffle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.millrace.core.Merge;
import io.millrace.core.RunReader;
import io.millrace.core.Slice;
import io.millrace.pipeline.RunBlock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends pairs through the sorter in small runs, and expects them back in the order of Hadoop's own comparators. */
class ShuffleTest {
    private static final int RECEIVERS = 2;
    private static final double[] ODD_NUMBERS = {0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, 1e-40, -1e-40};

    private final Random random = new Random(6);
    private final Map<List<Long>, List<Slice>> runs = new HashMap<>();

    record Pair(int partition, Object key, int value) {}

    static Stream<Function<Random, Writable>> keys() {
        return Stream.of(
                random -> new Text("\u00e9\0a".repeat(random.nextInt(3) * random.nextInt(60)) + random.nextInt(20)),
                random -> new BytesWritable(serialize(new VLongWritable(anyLong(random)))),
                random -> NullWritable.get(),
                random -> new BooleanWritable(random.nextBoolean()),
                random -> new ByteWritable((byte) anyLong(random)),
                random -> new ShortWritable((short) anyLong(random)),
                random -> new IntWritable((int) anyLong(random)),
                random -> new LongWritable(anyLong(random)),
                random -> new VLongWritable(anyLong(random)),
                random -> new FloatWritable((float) anyDouble(random)),
                random -> new DoubleWritable(anyDouble(random)));
    }

    private static byte[] serialize(Writable key) {
        try (DataOutputBuffer out = new DataOutputBuffer()) {
            key.write(out);
            return Arrays.copyOf(out.getData(), out.getLength());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long anyLong(Random random) {
        return random.nextLong() >> random.nextInt(Long.SIZE);
    }

    private static double anyDouble(Random random) {
        return random.nextBoolean() ? ODD_NUMBERS[random.nextInt(ODD_NUMBERS.length)] : anyLong(random) / 7.0;
    }

    @ParameterizedTest
    @MethodSource("keys")
    void keysComeInTheComparatorsOrder(Function<Random, Writable> keys) throws IOException {
        for (int partitions : List.of(1, 3, 300)) {
            check(newJob(keys.apply(random).getClass(), partitions), keys, 2000, 4 << 10, partitions == 3);
        }
    }

    @Test
    void decreasingComparatorReversesThem() throws IOException {
        JobConf job = newJob(LongWritable.class, 2);
        job.setOutputKeyComparatorClass(LongWritable.DecreasingComparator.class);

        check(job, random -> new LongWritable(anyLong(random)), 2000, 4 << 10, false);
    }

    @Test
    void combinerSeesEveryPairEvenIfNoneRepeats() throws IOException {
        check(newJob(LongWritable.class, 1), random -> new LongWritable(random.nextLong()), 270_000, 64 << 20, true);
    }

    @Test
    void combinersFailureCannotBeSwallowed() throws IOException {
        PairLayout layout = new PairLayout(newJob(NullWritable.class, 1));
        RunSender sender = new RunSender(layout, 0, 1, 1 << 20, this::receive);
        sender.startTask((partition, entries, out) -> {
            throw new IllegalStateException("broken combiner");
        });
        new PairWriter(layout, sender).write(0, NullWritable.get(), new IntWritable(1));

        assertThatIllegalStateException().isThrownBy(sender::flush);
        assertThatIllegalStateException().isThrownBy(sender::flush);
    }

    private static JobConf newJob(Class<?> keyClass, int partitions) {
        JobConf job = new JobConf(false);
        job.setMapOutputKeyClass(keyClass);
        job.setMapOutputValueClass(IntWritable.class);
        job.setNumReduceTasks(partitions);
        return job;
    }

    private void check(JobConf job, Function<Random, Writable> keys, int count, long memory, boolean combining)
            throws IOException {
        runs.clear();
        PairLayout layout = new PairLayout(job);
        RunSender sender = new RunSender(layout, 0, RECEIVERS, memory, this::receive);
        sender.startTask(combining ? (partition, entries, out) -> entries.drainTo(out) : null);
        PairWriter writer = new PairWriter(layout, sender);
        List<Pair> sent = new ArrayList<>();
        while (sent.size() < count) {
            Pair pair = new Pair(random.nextInt(job.getNumReduceTasks()), keys.apply(random), random.nextInt(3));
            writer.write(pair.partition, pair.key, new IntWritable(pair.value));
            sent.add(pair);
        }
        sender.flush();

        RawComparator<?> comparator = job.getOutputKeyComparator();
        sent.sort(Comparator.comparingInt((Pair pair) -> pair.partition % RECEIVERS)
                .thenComparingInt(Pair::partition)
                .thenComparing(
                        pair -> serialize((Writable) pair.key),
                        (left, right) -> comparator.compare(left, 0, left.length, right, 0, right.length))
                .thenComparingInt(Pair::value));
        assertThat(receiveAll(layout))
                .map(Pair::toString)
                .isEqualTo(sent.stream().map(Pair::toString).toList());
    }

    private void receive(RunBlock block) {
        runs.computeIfAbsent(List.of((long) block.target(), block.run()), run -> new ArrayList<>())
                .add(Slice.copyOf(block.entries().toArray()));
    }

    private List<Pair> receiveAll(PairLayout layout) throws IOException {
        List<Pair> received = new ArrayList<>();
        for (int receiver = 0; receiver < RECEIVERS; receiver++) {
            long target = receiver;
            List<RunReader> readers = runs.entrySet().stream()
                    .filter(run -> run.getKey().get(0) == target)
                    .map(run -> RunReader.of(run.getValue(), block -> block))
                    .toList();
            Partitions partitions = new Partitions(layout, Merge.of(readers, layout.order()));
            for (int partition = receiver; partition < layout.partitions; partition += RECEIVERS) {
                for (var pairs = new PairReader(layout, partitions.enter(partition));
                        pairs.hasPair();
                        pairs.advance()) {
                    received.add(new Pair(partition, pairs.readKey(null), ((IntWritable) pairs.readValue(null)).get()));
                }
            }
        }
        return received;
    }
}
