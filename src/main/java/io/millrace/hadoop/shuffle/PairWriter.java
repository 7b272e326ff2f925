package io.millrace.hadoop.shuffle;

import io.millrace.core.ByteBuilder;
import io.millrace.core.EntrySink;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.io.serializer.Serializer;

/** Turns pairs into entries. Hadoop lets a mapper write from several threads. */
public final class PairWriter {
    private final PairLayout layout;
    private final EntrySink entries;
    private final Serializer<Object> keys;
    private final Serializer<Object> values;
    private final ByteBuilder serialized = new ByteBuilder();
    private final ByteBuilder entryKey = new ByteBuilder();
    private long pairs;
    private long bytes;

    public PairWriter(PairLayout layout, EntrySink entries) throws IOException {
        this.layout = layout;
        this.entries = entries;
        keys = layout.keySerialization.getSerializer(PairLayout.untyped(layout.keyClass));
        values = layout.valueSerialization.getSerializer(PairLayout.untyped(layout.valueClass));
        DataOutputStream out = new UnlockedOutput(serialized);
        keys.open(out);
        values.open(out);
    }

    public synchronized void write(int partition, Object key, Object value) throws IOException {
        if (key.getClass() != layout.keyClass || value.getClass() != layout.valueClass) {
            throw typeMismatch(key, value);
        }
        if (partition < 0 || partition >= layout.partitions) {
            throw new IOException("Illegal partition for " + key + " (" + partition + ")");
        }
        serialized.clear();
        keys.serialize(key);
        bytes += serialized.length();
        layout.encoding.encode(serialized, layout.appendPartition(partition, entryKey.clear()));
        serialized.clear();
        values.serialize(value);
        bytes += serialized.length();
        pairs++;
        entries.add(entryKey, serialized);
    }

    /** In Hadoop's words, which users know and search for. */
    private IOException typeMismatch(Object key, Object value) {
        boolean inKey = key.getClass() != layout.keyClass;
        return new IOException("Type mismatch in " + (inKey ? "key" : "value") + " from map: expected "
                + (inKey ? layout.keyClass : layout.valueClass).getName() + ", received "
                + (inKey ? key : value).getClass().getName());
    }

    public synchronized long pairs() {
        return pairs;
    }

    public synchronized long bytes() {
        return bytes;
    }

    /** The JDK's streams take a lock for each write, which would cost more than the write. */
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    private static final class UnlockedOutput extends DataOutputStream {
        UnlockedOutput(ByteBuilder target) {
            super(new OutputStream() {
                @Override
                public void write(int value) {
                    target.append(value);
                }

                @Override
                public void write(byte[] source, int from, int length) {
                    System.arraycopy(source, from, target.reserve(length), target.end(), length);
                    target.extend(length);
                }
            });
        }

        @Override
        public void write(int value) throws IOException {
            out.write(value);
        }

        @Override
        public void write(byte[] source, int from, int length) throws IOException {
            out.write(source, from, length);
        }
    }
}
