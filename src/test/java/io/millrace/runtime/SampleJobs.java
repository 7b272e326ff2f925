package io.millrace.runtime;

import org.apache.flink.api.common.BatchShuffleMode;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;

/** Plain Flink jobs in the shape of Millrace's: large records through pipelined all-to-all exchanges. */
final class SampleJobs {
    static final int BLOCK_BYTES = 256 << 10;

    private SampleJobs() {}

    static Configuration pipelinedBatch() {
        return new Configuration()
                .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.BATCH)
                .set(ExecutionOptions.BATCH_SHUFFLE_MODE, BatchShuffleMode.ALL_EXCHANGES_PIPELINED)
                .set(JobManagerOptions.SCHEDULER, JobManagerOptions.SchedulerType.Default);
    }

    /** Returns the number of bytes that came through. */
    static long shuffle(Engine engine, long blocks, int exchanges) throws Exception {
        return engine.resultOf(startShuffle(engine, blocks, exchanges)).get().getAccumulatorResult("bytes");
    }

    static JobClient startShuffle(Engine engine, long blocks, int exchanges) throws Exception {
        StreamExecutionEnvironment environment = engine.newEnvironment(pipelinedBatch());
        DataStream<byte[]> stream = environment
                .fromSequence(1, blocks)
                .map(number -> new byte[BLOCK_BYTES], PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO);
        for (int i = 0; i < exchanges; i++) {
            stream = stream.rebalance().filter(block -> true);
        }
        stream.map(new CountBytes()).sinkTo(new DiscardingSink<>());
        return environment.executeAsync();
    }

    private static final class CountBytes extends RichMapFunction<byte[], Integer> {
        private final LongCounter bytes = new LongCounter();

        @Override
        public void open(OpenContext context) {
            getRuntimeContext().addAccumulator("bytes", bytes);
        }

        @Override
        public Integer map(byte[] block) {
            bytes.add(block.length);
            return block.length;
        }
    }
}
