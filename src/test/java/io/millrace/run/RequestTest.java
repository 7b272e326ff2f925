package io.millrace.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Needs;
import io.millrace.format.Quoting;
import io.millrace.format.ReadOptions;
import io.millrace.job.Count;
import io.millrace.job.MapReduce;
import io.millrace.job.ValueCodec;
import io.millrace.job.WordCount;
import io.millrace.runtime.RunOptions;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calls jobs from Java, among them one of the caller's own. */
class RequestTest {
    @TempDir
    Path directory;

    record Frequency(String word, long count) {}

    record Span(BigDecimal low, BigDecimal high) {}

    record Spread(String gauge, BigDecimal spread) {}

    /** How far each gauge's level has moved, if at all. */
    record Spreads() implements MapReduce<Span> {
        @Override
        public Needs reads() {
            return Needs.columns(List.of(Column.named("gauge")), List.of(Column.named("level")));
        }

        @Override
        public List<String> writes() {
            return List.of("gauge", "spread");
        }

        @Override
        public ValueCodec<Span> codec() {
            return ValueCodec.pair(ValueCodec.DECIMAL, Span::low, ValueCodec.DECIMAL, Span::high, Span::new);
        }

        @Override
        public void map(Row row, Emitter<Span> out) {
            BigDecimal level = row.number(0);
            if (row.text(0).isEmpty()) {
                row.reject("no gauge");
            } else if (level != null) {
                out.emit(row.bytes(0), new Span(level, level));
            }
        }

        @Override
        public Span combine(Span first, Span second) {
            return new Span(first.low.min(second.low), first.high.max(second.high));
        }

        @Override
        public List<?> finish(Text gauge, Span span) {
            BigDecimal spread = span.high.subtract(span.low);
            return spread.signum() == 0 ? List.of() : List.of(gauge, spread);
        }
    }

    @Test
    void collectsFieldsThatHoldQuotesAndCommas() throws IOException {
        Dataset rows = Dataset.of(write("rows", "\"a\nb,c\n\"a\n"))
                .with(ReadOptions.builder().quoting(Quoting.NEVER).build());

        assertThat(Request.of(Count.by(), rows).build().collect(Frequency.class))
                .containsExactly(new Frequency("\"a", 2), new Frequency("b,c", 1));
    }

    @Test
    void namesARowThatDoesNotFitTheRecord() throws IOException {
        Request request =
                Request.of(new WordCount(), Dataset.of(write("words", "mill"))).build();

        assertThatThrownBy(() -> request.collect(Span.class))
                .hasMessage("the result row \"mill,1\" does not fit Span: field 1 is no BigDecimal");
        assertThatThrownBy(() -> request.collect(Thread.class)).hasMessageStartingWith("Thread cannot hold a result");
    }

    @Test
    void runsAJobOfOnesOwnBeyondItsMemory() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("gauge,level\nweir,NA\n");
        Map<String, Span> spans = new TreeMap<>();
        for (int row = 0; row < 100_000; row++) {
            String gauge = "a gauge with a long name ".repeat(row % 2) + random.nextInt(20_000);
            BigDecimal level = BigDecimal.valueOf(random.nextInt(2000) - 1000);
            text.append(gauge).append(',').append(level).append('\n');
            spans.merge(gauge, new Span(level, level), new Spreads()::combine);
        }
        Request request = Request.of(new Spreads(), Dataset.of(write("levels.csv", text.toString())))
                .running(RunOptions.DEFAULT.withParallelism(3).withMemory(8 << 20))
                .splitSize(100_000)
                .build();

        assertThat(request.collect(Spread.class))
                .isEqualTo(spans.entrySet().stream()
                        .map(entry ->
                                new Spread(entry.getKey(), entry.getValue().high.subtract(entry.getValue().low)))
                        .filter(spread -> spread.spread.signum() > 0)
                        .toList());
    }

    @Test
    void watchesWithAJobOfOnesOwnAndResumes() throws IOException {
        Files.createDirectory(directory.resolve("in"));
        Path output = directory.resolve("spreads.csv");
        Request request = Request.of(
                        new Spreads(), Dataset.of(directory.resolve("in").toString()))
                .toFile(output.toString())
                .skipBad(true)
                .build();

        String first = write("in/monday.csv", "gauge,level\nweir,1\nweir,1.5\nsluice,2\n,7\n,8\n");
        request.watch(WatchOptions.ONCE);
        assertThat(output).hasContent("gauge,spread\nweir,0.5\n");

        Files.delete(Path.of(first));
        write("in/tuesday.csv", "level,gauge\n-1,sluice\n");
        request.watch(WatchOptions.ONCE);
        assertThat(output).hasContent("gauge,spread\nsluice,3\nweir,0.5\n");
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text).toString();
    }
}
