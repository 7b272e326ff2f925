package io.millrace.hadoop.task;

import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.hadoop.shuffle.PairLayout;
import io.millrace.hadoop.shuffle.PairReader;
import io.millrace.hadoop.shuffle.PairWriter;
import io.millrace.hadoop.shuffle.RunSender;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.function.ToIntBiFunction;
import org.apache.flink.util.ExceptionUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Maps one split. */
final class MapTask {
    private final Attempt attempt;
    private final Object split;

    MapTask(Attempt attempt, byte[] serializedSplit) throws IOException, ClassNotFoundException {
        this.attempt = attempt;
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(serializedSplit));
        Deserializer<?> splits =
                new SerializationFactory(attempt.job).getDeserializer(attempt.job.getClassByName(Text.readString(in)));
        splits.open(in);
        split = splits.deserialize(null);
    }

    /** For a job without reducers. */
    void writePart() throws Exception {
        attempt.api.map(attempt, split, () -> CountedOutput.openPart(attempt, TaskCounter.MAP_OUTPUT_RECORDS));
    }

    void sendTo(RunSender sender) throws Exception {
        PairLayout layout = new PairLayout(attempt.job);
        PairWriter writer = new PairWriter(layout, sender);
        boolean oldCombiner = attempt.job.getCombinerClass() != null;
        sender.startTask(
                oldCombiner || attempt.job.get(MRJobConfig.COMBINE_CLASS_ATTR) != null
                        ? new Combining(Api.of(!oldCombiner), layout)
                        : null);
        attempt.api.map(attempt, split, () -> {
            // With one reducer Hadoop asks no partitioner, and programs get away with ones that would answer wrongly.
            ToIntBiFunction<Object, Object> partitioner =
                    attempt.job.getNumReduceTasks() > 1 ? attempt.api.newPartitioner(attempt) : (key, value) -> 0;
            return (key, value) -> writer.write(partitioner.applyAsInt(key, value), key, value);
        });
        sender.flush();
        attempt.count(TaskCounter.MAP_OUTPUT_RECORDS, writer.pairs());
        attempt.count(TaskCounter.MAP_OUTPUT_BYTES, writer.bytes());
    }

    private final class Combining implements RunSender.PartitionCombiner {
        private final Api api;
        private final PairLayout layout;

        Combining(Api api, PairLayout layout) {
            this.api = api;
            this.layout = layout;
        }

        @Override
        public void combine(int partition, Entries entries, EntrySink out) {
            try {
                PairReader reader = new PairReader(layout, entries);
                PairWriter writer = new PairWriter(layout, out);
                api.combine(attempt, reader, (key, value) -> writer.write(partition, key, value));
                attempt.count(TaskCounter.COMBINE_INPUT_RECORDS, reader.pairs());
                attempt.count(TaskCounter.COMBINE_OUTPUT_RECORDS, writer.pairs());
            } catch (Exception e) {
                ExceptionUtils.rethrow(e);
            }
        }
    }
}
