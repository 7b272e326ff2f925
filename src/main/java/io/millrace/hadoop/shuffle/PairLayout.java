package io.millrace.hadoop.shuffle;

import io.millrace.core.ByteBuilder;
import io.millrace.core.KeyOrder;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;

/**
 * How a job's map output becomes entries. An entry's key is the number of its partition, in as few bytes as the job
 * needs, and then the key in its {@link KeyEncoding}. Its value is the serialized value.
 */
public final class PairLayout {
    final Class<?> keyClass;
    final Class<?> valueClass;
    final Serialization<Object> keySerialization;
    final Serialization<Object> valueSerialization;
    final KeyEncoding encoding;
    final int partitions;

    private final RawComparator<?> comparator;
    private final int partitionBytes;

    public PairLayout(JobConf job) {
        SerializationFactory serializations = new SerializationFactory(job);
        keyClass = job.getMapOutputKeyClass();
        valueClass = job.getMapOutputValueClass();
        keySerialization = serializationOf(keyClass, serializations);
        valueSerialization = serializationOf(valueClass, serializations);
        comparator = job.getOutputKeyComparator();
        encoding = KeyEncoding.of(keyClass, comparator);
        partitions = job.getNumReduceTasks();
        partitionBytes = (Integer.SIZE - Integer.numberOfLeadingZeros(partitions - 1) + Byte.SIZE - 1) / Byte.SIZE;
    }

    private static Serialization<Object> serializationOf(Class<?> type, SerializationFactory serializations) {
        Serialization<Object> serialization = serializations.getSerialization(untyped(type));
        if (serialization == null) {
            throw MillraceException.failure("the map output class " + type.getName()
                    + " is no Writable, and io.serializations has none for it");
        }
        return serialization;
    }

    @SuppressWarnings("unchecked") // A job names its types only in its configuration.
    static Class<Object> untyped(Class<?> type) {
        return (Class<Object>) type;
    }

    public KeyOrder order() {
        return encoding == KeyEncoding.OPAQUE ? this::compareOpaque : KeyOrder.BYTES;
    }

    /**
     * Ties go to the bytes, so that the order does not depend on which task finished first. The comparator always sees
     * the lesser bytes on the left, which makes a true order even of one that never answers 0, as many do not.
     */
    private int compareOpaque(Slice left, Slice right) {
        int byBytes = left.compareBytes(right);
        if (byBytes == 0 || partitionOf(left) != partitionOf(right)) {
            return byBytes;
        }
        boolean agrees = (byBytes < 0 ? compareKeys(left, right) : compareKeys(right, left)) <= 0;
        return agrees ? byBytes : -byBytes;
    }

    private int compareKeys(Slice first, Slice second) {
        return comparator.compare(
                first.bytes(),
                first.start() + partitionBytes,
                first.length() - partitionBytes,
                second.bytes(),
                second.start() + partitionBytes,
                second.length() - partitionBytes);
    }

    ByteBuilder appendPartition(int partition, ByteBuilder out) {
        return partitionBytes == 0 ? out : out.appendBigEndian(partition, partitionBytes);
    }

    int partitionOf(Slice entryKey) {
        return partitionBytes == 0 ? 0 : (int) (entryKey.prefix() >>> (Long.SIZE - partitionBytes * Byte.SIZE));
    }

    Slice skipPartition(Slice entryKey) {
        return entryKey.skip(partitionBytes);
    }
}
