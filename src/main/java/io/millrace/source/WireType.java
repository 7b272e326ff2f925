package io.millrace.source;

import java.io.IOException;
import java.io.Serializable;
import org.apache.flink.api.common.serialization.SerializerConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.util.InstantiationUtil;
import org.jspecify.annotations.Nullable;

/** Tells Flink how a type travels between operators, so that nothing falls back to Kryo. No such type is kept in state. */
public final class WireType<T> extends TypeInformation<T> {
    private static final long serialVersionUID = 1;

    private final Class<T> type;
    private final Codec<T> codec;

    /** Writes and reads one record. */
    public interface Codec<T> extends Serializable {
        void write(T record, DataOutputView out) throws IOException;

        T read(DataInputView in) throws IOException;

        /** A codec for another thread, if this one reads into a buffer of its own. */
        default Codec<T> duplicate() {
            return this;
        }
    }

    public WireType(Class<T> type, Codec<T> codec) {
        this.type = type;
        this.codec = codec;
    }

    /** For small, rare messages. */
    public static <T extends Serializable> WireType<T> serializable(Class<T> type) {
        return new WireType<>(type, new JavaCodec<>(type));
    }

    /** For records that lend their buffers to the next operator, and so must stay in one chain. */
    public static <T> WireType<T> chained(Class<T> type) {
        return new WireType<>(type, new JavaCodec<>(type));
    }

    @Override
    public TypeSerializer<T> createSerializer(SerializerConfig configuration) {
        return new WireSerializer<>(codec.duplicate());
    }

    @Override
    public Class<T> getTypeClass() {
        return type;
    }

    @Override
    public boolean isBasicType() {
        return false;
    }

    @Override
    public boolean isTupleType() {
        return false;
    }

    @Override
    public boolean isKeyType() {
        return false;
    }

    @Override
    public int getArity() {
        return 1;
    }

    @Override
    public int getTotalFields() {
        return 1;
    }

    @Override
    public boolean canEqual(Object other) {
        return other instanceof WireType<?>;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WireType<?> wireType && type.equals(wireType.type);
    }

    @Override
    public int hashCode() {
        return type.hashCode();
    }

    @Override
    public String toString() {
        return type.getSimpleName();
    }

    private static final class JavaCodec<T> implements Codec<T> {
        private static final long serialVersionUID = 1;

        private final Class<T> type;

        JavaCodec(Class<T> type) {
            this.type = type;
        }

        @Override
        public void write(T record, DataOutputView out) throws IOException {
            byte[] bytes = InstantiationUtil.serializeObject(record);
            out.writeInt(bytes.length);
            out.write(bytes);
        }

        @Override
        public T read(DataInputView in) throws IOException {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            return JavaSerializer.read(bytes, type);
        }
    }
}
