package io.millrace.hadoop.shuffle;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Entries;
import io.millrace.core.Slice;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.serializer.Deserializer;
import org.jspecify.annotations.Nullable;

/** Turns the entries of one partition back into pairs. It stands on the pair that is to be taken next. */
public final class PairReader {
    private final PairLayout layout;
    private final Entries entries;
    private final Deserializer<Object> keys;
    private final Deserializer<Object> values;
    private final Slice source = new Slice();
    private final ByteBuilder key = new ByteBuilder();
    private final ByteBuilder previousKey = new ByteBuilder();
    private final ByteBuilder entryKey = new ByteBuilder();
    private boolean repeatsKey;
    private boolean hasPair;
    private long pairs;

    public PairReader(PairLayout layout, Entries entries) throws IOException {
        this.layout = layout;
        this.entries = entries;
        keys = layout.keySerialization.getDeserializer(PairLayout.untyped(layout.keyClass));
        values = layout.valueSerialization.getDeserializer(PairLayout.untyped(layout.valueClass));
        keys.open(new SourceStream());
        values.open(new SourceStream());
        hasPair = entries.next();
        if (hasPair) {
            decodeKey();
        }
    }

    public boolean hasPair() {
        return hasPair;
    }

    public void advance() {
        pairs++;
        hasPair = entries.next();
        repeatsKey = hasPair && entries.key().hasSameBytes(entryKey);
        if (hasPair && !repeatsKey) {
            previousKey.clear().append(key);
            decodeKey();
        }
    }

    private void decodeKey() {
        entryKey.clear().append(entries.key());
        layout.encoding.decode(layout.skipPartition(source.set(entryKey)), key.clear());
    }

    /** Whether the comparator finds two keys equal just when their bytes are, so that it need not be asked. */
    public boolean groupsByBytes(RawComparator<?> grouping) {
        return KeyEncoding.of(layout.keyClass, grouping) != KeyEncoding.OPAQUE;
    }

    /** Whether there is a pair, and its key has the bytes of the one before. */
    public boolean repeatsKey() {
        return repeatsKey;
    }

    /** Whether there is a pair, and the comparator finds its key equal to the one before. */
    public boolean continuesGroup(RawComparator<?> grouping) {
        Slice before = repeatsKey ? key : previousKey;
        return hasPair && grouping.compare(before.bytes(), 0, before.length(), key.bytes(), 0, key.length()) == 0;
    }

    public Object readKey(@Nullable Object reuse) throws IOException {
        source.set(key);
        return keys.deserialize(reuse);
    }

    public Object readValue(@Nullable Object reuse) throws IOException {
        return readValue(entries.value(), reuse);
    }

    public Object readValue(Slice serialized, @Nullable Object reuse) throws IOException {
        source.set(serialized);
        return values.deserialize(reuse);
    }

    /** Replaces the builder's content with the serialized value. */
    public void copyValue(ByteBuilder into) {
        into.clear().append(entries.value());
    }

    /** How many pairs it has moved past. */
    public long pairs() {
        return pairs;
    }

    /** Unlike the JDK's stream over an array, this takes no lock for each byte. */
    private final class SourceStream extends InputStream {
        @Override
        public int read() {
            return source.isEmpty() ? -1 : source.takeByte();
        }

        @Override
        public int read(byte[] target, int from, int length) {
            int count = Math.min(length, source.length());
            System.arraycopy(source.bytes(), source.start(), target, from, count);
            source.skip(count);
            return count == 0 && length > 0 ? -1 : count;
        }

        @Override
        public int available() {
            return source.length();
        }
    }
}
