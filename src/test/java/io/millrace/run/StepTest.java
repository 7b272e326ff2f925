package io.millrace.run;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.format.Column;
import io.millrace.format.Rounding;
import io.millrace.job.Dedup;
import io.millrace.job.Filter;
import io.millrace.job.Join;
import io.millrace.job.Stats;
import io.millrace.job.WordCount;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.source.util.ratelimit.RateLimiterStrategy;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.runtime.testutils.MiniClusterResourceConfiguration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.apache.flink.test.junit5.MiniClusterExtension;
import org.apache.flink.util.CloseableIterator;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs steps in a stock Flink environment, with none of Millrace's own settings. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public class StepTest {
    private static final int SLOTS = 3;
    private static final int ROWS = 600;
    private static final Step<Frequency> WORDS = Step.of("words", new WordCount(), Frequency.class);

    @RegisterExtension
    static final MiniClusterExtension CLUSTER = new MiniClusterExtension(new MiniClusterResourceConfiguration.Builder()
            .setNumberSlotsPerTaskManager(SLOTS)
            .build());

    @TempDir
    Path directory;

    public record Frequency(String word, long count) {}

    public record Mean(String name, BigDecimal mean) {}

    public record Address(int id, String name, String town) {}

    @ParameterizedTest
    @EnumSource(RuntimeExecutionMode.class)
    void countsTheWordsOfABoundedStreamOnce(RuntimeExecutionMode mode) throws Exception {
        StreamExecutionEnvironment environment = environment(mode);

        assertThat(collect(WORDS.apply(environment.fromSequence(0, ROWS - 1).map(StepTest::line))))
                .containsExactlyInAnyOrderElementsOf(expectedCounts());
    }

    @Test
    void runsABatchOfMoreTasksThanThereAreSlots() throws Exception {
        StreamExecutionEnvironment environment =
                environment(RuntimeExecutionMode.BATCH).setParallelism(SLOTS + 2);

        assertThat(collect(WORDS.apply(environment.fromSequence(0, ROWS - 1).map(StepTest::line))))
                .containsExactlyInAnyOrderElementsOf(expectedCounts());
    }

    @Test
    void joinsTwoStreamsAndFeedsAnotherStep() throws Exception {
        StreamExecutionEnvironment environment = environment(RuntimeExecutionMode.BATCH);
        Lines people = Lines.of(environment.fromData("1,\"Weir, Ann\"", "2,Bo", "3,Cy", "4,Di"))
                .withHeader("id,name");
        Lines towns = Lines.of(environment.fromData("Ely;2", "York;1", "Ely;4")).withHeader("town;id");

        DataStream<Address> joined = Step.of("join", Join.on(Join.Type.INNER, Column.named("id")), Address.class)
                .apply(people, towns);

        assertThat(collect(WORDS.apply(joined.map(address -> address.name() + " " + address.town()))))
                .extracting(frequency -> frequency.word() + frequency.count())
                .containsExactlyInAnyOrder("Ann1", "Bo1", "Di1", "Ely2", "Weir,1", "York1");
    }

    @Test
    void readsFilesInTheCallersEnvironment() throws Exception {
        Stats average = Stats.average(List.of(Column.of(1)), Column.of(2), Rounding.DEFAULT);
        Dataset scores = Dataset.of(write("scores", "ann 1\nann 2\nbo NA\ncy x\n"));

        assertThat(collect(Step.of("mean", average, Mean.class)
                        .skippingBadRows()
                        .read(environment(RuntimeExecutionMode.BATCH), scores)))
                .containsExactlyInAnyOrder(new Mean("ann", new BigDecimal("1.5")), new Mean("bo", null));
    }

    @Test
    void givesTheLinesOfAJobWithNoStage() throws Exception {
        DataStream<String> log = environment(RuntimeExecutionMode.BATCH).fromData("ok", "an \"error", "error, too");

        assertThat(collect(Step.of("errors", Filter.containing("error"), String.class)
                        .apply(log)))
                .containsExactlyInAnyOrder("an \"error", "error, too");
    }

    @Test
    void publishesWholeRowsAtCheckpointsAndSurvivesAFailure() throws Exception {
        Path failed = directory.resolve("failed");
        String marker = failed.toString();
        DataStream<String> lines = slowly(checkpointing()).map(number -> {
            if (number == ROWS - 20 && new File(marker).createNewFile()) {
                throw new IOException("a fault, once");
            }
            return line(number);
        });

        TreeMap<Long, List<Frequency>> publications = new TreeMap<>();
        for (Tuple2<Long, Frequency> row : collect(stamped(WORDS.apply(lines)))) {
            publications.computeIfAbsent(row.f0, time -> new ArrayList<>()).add(row.f1);
        }

        assertThat(failed).exists();
        assertThat(publications).hasSizeGreaterThan(1);
        assertThat(publications.lastEntry().getValue()).containsExactlyInAnyOrderElementsOf(expectedCounts());
        assertThat(publications.values()).allSatisfy(rows -> {
            long words = rows.stream().mapToLong(Frequency::count).sum();
            assertThat(rows).contains(new Frequency("mill", words / 2));
            assertThat(rows).extracting(Frequency::word).doesNotHaveDuplicates();
        });
    }

    @Test
    void appendsEachRowOnce() throws Exception {
        DataStream<String> keys = slowly(checkpointing()).map(number -> "key" + number / 2 % 250);

        assertThat(collect(
                        Step.of("first", Dedup.by(), String.class).appending().apply(keys)))
                .hasSize(250)
                .doesNotHaveDuplicates();
    }

    @Test
    void watchesFilesInTheCallersEnvironment() throws Exception {
        write("first", "mill\n");

        try (CloseableIterator<Frequency> counts =
                WORDS.watch(checkpointing(), Dataset.of(directory.toString())).executeAndCollect()) {
            assertThat(counts.next()).isEqualTo(new Frequency("mill", 1));
            write("second", "mill mill\n");
            assertThat(counts.next()).isEqualTo(new Frequency("mill", 3));
        }
    }

    @Test
    void refusesWhatWouldSpoilAResult() {
        StreamExecutionEnvironment unaligned = checkpointing();
        unaligned.getCheckpointConfig().enableUnalignedCheckpoints();
        StreamExecutionEnvironment plain = environment(RuntimeExecutionMode.STREAMING);
        Dataset files = Dataset.of(directory.toString());

        assertThatThrownBy(() -> WORDS.apply(unaligned.fromData("a"))).hasMessageContaining("aligned");
        assertThatThrownBy(() -> WORDS.watch(plain, files)).hasMessageContaining("enable checkpointing");
        assertThatThrownBy(() -> WORDS.read(checkpointing(), files)).hasMessageContaining("watch them");
        assertThatThrownBy(() ->
                        Step.of("first", Dedup.by(Column.of(2)), String.class).apply(plain.fromData("a")))
                .hasMessageContaining("withHeader");
    }

    /** It does not collect: Flink's collecting sink ends the TaskManager if it is cancelled before it has started. */
    @Test
    void failsIfCheckpointsAreEnabledAfterTheStep() {
        StreamExecutionEnvironment environment = environment(RuntimeExecutionMode.STREAMING);
        WORDS.apply(environment.fromData("a")).sinkTo(new DiscardingSink<>());
        environment.enableCheckpointing(100);

        assertThatThrownBy(environment::execute).hasStackTraceContaining("before adding a step");
    }

    private static String line(long number) {
        return "mill w" + number * number % 101;
    }

    private static List<Frequency> expectedCounts() {
        Map<String, Long> counts = LongStream.range(0, ROWS)
                .mapToObj(StepTest::line)
                .flatMap(line -> Stream.of(line.split(" ")))
                .collect(groupingBy(word -> word, counting()));
        return counts.entrySet().stream()
                .map(entry -> new Frequency(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static StreamExecutionEnvironment environment(RuntimeExecutionMode mode) {
        return StreamExecutionEnvironment.getExecutionEnvironment()
                .setRuntimeMode(mode)
                .setParallelism(SLOTS);
    }

    private static StreamExecutionEnvironment checkpointing() {
        StreamExecutionEnvironment environment =
                environment(RuntimeExecutionMode.STREAMING).enableCheckpointing(50);
        environment.configure(new Configuration()
                .set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay")
                .set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, 3)
                .set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ZERO));
        return environment;
    }

    /** Spreads the numbers of the rows over several checkpoints. */
    private static DataStream<Long> slowly(StreamExecutionEnvironment environment) {
        return environment.fromSource(
                new DataGeneratorSource<>(
                        number -> number, ROWS, RateLimiterStrategy.perCheckpoint(ROWS / 5), Types.LONG),
                WatermarkStrategy.noWatermarks(),
                "numbers");
    }

    private static DataStream<Tuple2<Long, Frequency>> stamped(DataStream<Frequency> rows) {
        return rows.process(new ProcessFunction<Frequency, Tuple2<Long, Frequency>>() {
            @Override
            public void processElement(Frequency row, Context context, Collector<Tuple2<Long, Frequency>> out) {
                out.collect(Tuple2.of(context.timestamp(), row));
            }
        });
    }

    private static <T> List<T> collect(DataStream<T> stream) throws Exception {
        return stream.executeAndCollect(10 * ROWS);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text).toString();
    }
}
