package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.RunReader;
import io.millrace.core.Slice;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Divides each run among the {@link Buckets}. Every block that it emits is a whole run of one bucket. */
final class BucketOperator extends RoundOperator<RunBlock> implements OneInputStreamOperator<RunBlock, RunBlock> {
    private static final long serialVersionUID = 1;

    /** A bucket with one hot key would otherwise grow as large as the run. */
    private static final int LARGEST_BLOCK = 1 << 20;

    private transient ByteBuilder[] buckets;
    private transient long run;
    private transient boolean provisional;

    @Override
    public void open() {
        buckets = Stream.generate(ByteBuilder::new).limit(Buckets.COUNT).toArray(ByteBuilder[]::new);
    }

    @Override
    public void processElement(StreamRecord<RunBlock> record) {
        RunBlock block = record.getValue();
        if (block.run() != run) {
            flush();
        }
        run = block.run();
        provisional = block.provisional();
        Slice bytes = block.entries();
        RunReader entries = RunReader.of(bytes);
        for (int start = bytes.start(); entries.next(); start = entries.position()) {
            int bucket = Buckets.of(entries.key());
            if (buckets[bucket].append(bytes.bytes(), start, entries.position()).length() >= LARGEST_BLOCK) {
                flush(bucket);
            }
        }
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        flush();
    }

    @Override
    void endRound(long round) {
        flush();
    }

    private void flush() {
        for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
            flush(bucket);
        }
    }

    private void flush(int bucket) {
        if (!buckets[bucket].isEmpty()) {
            emit(new RunBlock(run, Buckets.flinkKey(bucket), provisional, buckets[bucket]));
            buckets[bucket].clear();
        }
    }
}
