package io.millrace.source;

import java.io.IOException;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;

/** The serializer of a {@link WireType}. No operator changes or keeps a record that it is handed, so none is copied. */
final class WireSerializer<T> extends TypeSerializer<T> {
    private static final long serialVersionUID = 1;

    private final WireType.Codec<T> codec;

    WireSerializer(WireType.Codec<T> codec) {
        this.codec = codec;
    }

    @Override
    public void serialize(T record, DataOutputView target) throws IOException {
        codec.write(record, target);
    }

    @Override
    public T deserialize(DataInputView source) throws IOException {
        return codec.read(source);
    }

    @Override
    public T deserialize(T reuse, DataInputView source) throws IOException {
        return codec.read(source);
    }

    @Override
    public T copy(T record) {
        return record;
    }

    @Override
    public T copy(T record, T reuse) {
        return record;
    }

    @Override
    public void copy(DataInputView source, DataOutputView target) throws IOException {
        codec.write(codec.read(source), target);
    }

    @Override
    public boolean isImmutableType() {
        return true;
    }

    @Override
    public TypeSerializer<T> duplicate() {
        return new WireSerializer<>(codec.duplicate());
    }

    @Override
    public @Nullable T createInstance() {
        return null;
    }

    @Override
    public int getLength() {
        return -1;
    }

    @Override
    public TypeSerializerSnapshot<T> snapshotConfiguration() {
        throw new UnsupportedOperationException("a wire type is never kept in state");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WireSerializer<?> serializer && codec.equals(serializer.codec);
    }

    @Override
    public int hashCode() {
        return codec.hashCode();
    }
}
