package io.millrace.bench;

import java.util.StringTokenizer;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** The textbook DataStream word count, untuned: the yardstick for Millrace's start. */
public final class PlainWordCount {
    private PlainWordCount() {}

    public static void main(String[] arguments) throws Exception {
        var loopbackOnly = new Configuration().set(RestOptions.BIND_ADDRESS, "localhost");
        var environment = StreamExecutionEnvironment.getExecutionEnvironment(loopbackOnly);
        var lines = FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path(arguments[0]));
        environment
                .setRuntimeMode(RuntimeExecutionMode.BATCH)
                .fromSource(lines.build(), WatermarkStrategy.noWatermarks(), "lines")
                .flatMap(PlainWordCount::split, Types.TUPLE(Types.STRING, Types.LONG))
                .keyBy(count -> count.f0)
                .sum(1)
                .map(count -> count.f0 + "\t" + count.f1)
                .print()
                .setParallelism(1);
        environment.execute();
    }

    private static void split(String line, Collector<Tuple2<String, Long>> counts) {
        for (var words = new StringTokenizer(line); words.hasMoreTokens(); ) {
            counts.collect(Tuple2.of(words.nextToken(), 1L));
        }
    }
}
