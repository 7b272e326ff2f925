package example;

import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Needs;
import io.millrace.job.MapReduce;
import io.millrace.job.Top;
import io.millrace.job.ValueCodec;
import io.millrace.job.WordCount;
import io.millrace.run.Dataset;
import io.millrace.run.Request;
import io.millrace.run.Step;
import io.millrace.run.WatchOptions;
import java.util.List;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Uses Millrace in each of three ways. It reads gauges/, and writes rows-per-gauge.csv. */
public final class Tour {
    private Tour() {}

    public record Level(String gauge, int day, double level) {}

    public record Frequency(String word, long count) {}

    record RowsPerGauge() implements MapReduce<Long> {
        @Override
        public Needs reads() {
            return Needs.columns(List.of(Column.named("gauge")), List.of());
        }

        @Override
        public List<String> writes() {
            return List.of("gauge", "rows");
        }

        @Override
        public ValueCodec<Long> codec() {
            return ValueCodec.LONG;
        }

        @Override
        public void map(Row row, Emitter<Long> out) {
            out.emit(row.bytes(0), 1L);
        }

        @Override
        public Long combine(Long first, Long second) {
            return first + second;
        }

        @Override
        public List<?> finish(Text gauge, Long rows) {
            return List.of(gauge, rows);
        }
    }

    public static void main(String[] arguments) throws Exception {
        List<Level> highest = Request.of(Top.largest(2, Column.named("level")), Dataset.of("gauges"))
                .build()
                .collect(Level.class);
        System.out.println(highest);

        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment();
        environment.setRuntimeMode(RuntimeExecutionMode.BATCH);
        DataStream<String> lines = environment.fromData("the race feeds the wheel", "the wheel turns");
        DataStream<Frequency> counts = Step.of("words", new WordCount(), Frequency.class).apply(lines);
        System.out.println(counts.filter(word -> word.count() > 2).executeAndCollect(10));

        Request.of(new RowsPerGauge(), Dataset.of("gauges"))
                .toFile("rows-per-gauge.csv")
                .build()
                .watch(WatchOptions.ONCE);
    }
}
