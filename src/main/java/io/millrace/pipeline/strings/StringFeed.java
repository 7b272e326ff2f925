package io.millrace.pipeline.strings;

import io.millrace.format.Layout;
import io.millrace.source.Arrival;
import io.millrace.source.WireType;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** Lays out the operators that turn streams of strings into a pipeline's blocks and rounds. */
public final class StringFeed {
    private StringFeed() {}

    /**
     * Adds the operators.
     *
     * @param name that of the pipeline
     * @param inputs a stream for each input of the job
     * @param leads the layout of each
     */
    public static DataStream<Arrival> of(String name, List<DataStream<String>> inputs, List<Layout> leads) {
        List<DataStream<Parcel>> parcels = new ArrayList<>();
        List<DataStream<Boolean>> news = new ArrayList<>();
        for (DataStream<String> strings : inputs) {
            int index = parcels.size();
            SingleOutputStreamOperator<Parcel> packed = strings.transform(
                            "Pack strings", Parcel.TYPE, new PackOperator(index))
                    .uid(name + "/pack" + index)
                    .setParallelism(strings.getParallelism());
            parcels.add(packed);
            news.add(packed.getSideOutput(PackOperator.NEWS));
        }
        DataStream<Boolean> cues = union(news)
                .global()
                .transform("Cue rounds", Types.BOOLEAN, new ConductOperator())
                .uid(name + "/conduct")
                .forceNonParallel();
        return union(parcels)
                .connect(cues.broadcast())
                .transform("Unpack strings", WireType.chained(Arrival.class), new UnpackOperator(leads))
                .uid(name + "/unpack")
                .setParallelism(cues.getExecutionEnvironment().getParallelism());
    }

    private static <T> DataStream<T> union(List<DataStream<T>> streams) {
        return streams.stream().reduce((first, second) -> first.union(second)).orElseThrow();
    }
}
