package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.source.WireType;
import java.io.IOException;
import org.apache.flink.api.common.functions.Partitioner;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.typeutils.ResultTypeQueryable;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/**
 * Some sorted entries: the record that travels between tasks. The sender owns the bytes, so a receiver copies them.
 *
 * @param run blocks of one run arrive in order; no two tasks use the same number in a round
 * @param target the task or the key that it is sent to
 * @param provisional whether it counts for this round only
 */
public record RunBlock(long run, int target, boolean provisional, Slice entries) {
    public static final TypeInformation<RunBlock> TYPE = new WireType<>(RunBlock.class, new Codec());

    /** The first of a task's own run numbers. */
    public static long firstRunOf(int task) {
        return (long) task << 40;
    }

    /** Sends each block to the task that is its target. */
    public static DataStream<RunBlock> exchange(DataStream<RunBlock> blocks) {
        return blocks.partitionCustom(new ByTarget(), new ByTarget());
    }

    static final class ByTarget
            implements KeySelector<RunBlock, Integer>, Partitioner<Integer>, ResultTypeQueryable<Integer> {
        private static final long serialVersionUID = 1;

        @Override
        public Integer getKey(RunBlock block) {
            return block.target;
        }

        @Override
        public int partition(Integer target, int tasks) {
            return target;
        }

        @Override
        public TypeInformation<Integer> getProducedType() {
            return Types.INT;
        }
    }

    /** Reads each block over the one before. An array for each would push the whole job's data through the heap. */
    private static final class Codec implements WireType.Codec<RunBlock> {
        private static final long serialVersionUID = 1;

        private transient @Nullable ByteBuilder buffer;

        @Override
        public Codec duplicate() {
            return new Codec();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Codec;
        }

        @Override
        public int hashCode() {
            return Codec.class.hashCode();
        }

        @Override
        public void write(RunBlock block, DataOutputView out) throws IOException {
            out.writeLong(block.run);
            out.writeInt(block.target);
            out.writeBoolean(block.provisional);
            out.writeInt(block.entries.length());
            out.write(block.entries.bytes(), block.entries.start(), block.entries.length());
        }

        @Override
        public RunBlock read(DataInputView in) throws IOException {
            long run = in.readLong();
            int target = in.readInt();
            boolean provisional = in.readBoolean();
            int length = in.readInt();
            if (buffer == null) {
                buffer = new ByteBuilder();
            }
            in.readFully(buffer.clear().reserve(length), 0, length);
            return new RunBlock(run, target, provisional, new Slice().set(buffer.extend(length)));
        }
    }
}
