package io.millrace.source;

import io.millrace.core.MillraceException;
import java.io.IOException;
import java.io.Serializable;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.util.InstantiationUtil;

/** Serializes the small records of splits and state, under the version of the state's format. */
public final class JavaSerializer<T extends Serializable> implements SimpleVersionedSerializer<T> {
    /** Rises with any change to what watch state holds: these records, the key encodings, the buckets or their hash. */
    public static final int STATE_VERSION = 1;

    private final Class<T> type;

    public JavaSerializer(Class<T> type) {
        this.type = type;
    }

    public static <T> T read(byte[] bytes, Class<T> type) throws IOException {
        try {
            return type.cast(InstantiationUtil.deserializeObject(bytes, JavaSerializer.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    @Override
    public int getVersion() {
        return STATE_VERSION;
    }

    @Override
    public byte[] serialize(T value) throws IOException {
        return InstantiationUtil.serializeObject(value);
    }

    @Override
    public T deserialize(int version, byte[] bytes) throws IOException {
        if (version != STATE_VERSION) {
            throw MillraceException.failure(
                    "the state has format version " + version + ", and this release reads version " + STATE_VERSION);
        }
        return read(bytes, type);
    }
}
