package io.millrace.hadoop.shuffle;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;

/** Rewrites a serialized key so that its bytes order as its comparator does, which lets the radix sort take it. */
enum KeyEncoding {
    /** Only the job's comparator knows the order. */
    OPAQUE,

    /** The bytes are in order as they are. */
    PLAIN,

    TEXT {
        private static final int LONG_LENGTH_BASE = -112;

        @Override
        void encode(Slice key, ByteBuilder out) {
            out.append(key.skip(WritableUtils.decodeVIntSize(key.byteAt(0))));
        }

        @Override
        void decode(Slice key, ByteBuilder out) {
            int digits = WritableUtils.getVIntSize(key.length()) - 1;
            if (digits == 0) {
                out.append(key.length());
            } else {
                out.append(LONG_LENGTH_BASE - digits).appendBigEndian(key.length(), digits);
            }
            out.append(key);
        }
    },

    BYTES {
        @Override
        void encode(Slice key, ByteBuilder out) {
            out.append(key.skip(Integer.BYTES));
        }

        @Override
        void decode(Slice key, ByteBuilder out) {
            out.appendBigEndian(key.length(), Integer.BYTES).append(key);
        }
    },

    INTEGER {
        @Override
        void encode(Slice key, ByteBuilder out) {
            flip(key, Long.MIN_VALUE, out);
        }
    },

    DESCENDING_INTEGER {
        @Override
        void encode(Slice key, ByteBuilder out) {
            flip(key, Long.MAX_VALUE, out);
        }
    },

    FLOATING_POINT {
        @Override
        void encode(Slice key, ByteBuilder out) {
            flip(key, key.byteAt(0) < 0 ? -1 : Long.MIN_VALUE, out);
        }

        @Override
        void decode(Slice key, ByteBuilder out) {
            flip(key, key.byteAt(0) < 0 ? Long.MIN_VALUE : -1, out);
        }
    };

    private static final Map<List<Class<?>>, KeyEncoding> BY_KEY_AND_COMPARATOR = Map.ofEntries(
            Map.entry(List.of(Text.class, Text.Comparator.class), TEXT),
            Map.entry(List.of(BytesWritable.class, BytesWritable.Comparator.class), BYTES),
            Map.entry(List.of(NullWritable.class, NullWritable.Comparator.class), PLAIN),
            Map.entry(List.of(BooleanWritable.class, BooleanWritable.Comparator.class), PLAIN),
            Map.entry(List.of(ByteWritable.class, ByteWritable.Comparator.class), INTEGER),
            Map.entry(List.of(ShortWritable.class, ShortWritable.Comparator.class), INTEGER),
            Map.entry(List.of(IntWritable.class, IntWritable.Comparator.class), INTEGER),
            Map.entry(List.of(LongWritable.class, LongWritable.Comparator.class), INTEGER),
            Map.entry(List.of(LongWritable.class, LongWritable.DecreasingComparator.class), DESCENDING_INTEGER),
            Map.entry(List.of(FloatWritable.class, FloatWritable.Comparator.class), FLOATING_POINT),
            Map.entry(List.of(DoubleWritable.class, DoubleWritable.Comparator.class), FLOATING_POINT));

    /** A subclass of a known comparator may order in any way, so only the very class counts. */
    static KeyEncoding of(Class<?> keyClass, RawComparator<?> comparator) {
        return BY_KEY_AND_COMPARATOR.getOrDefault(List.of(keyClass, comparator.getClass()), OPAQUE);
    }

    /** May use up the key. */
    void encode(Slice key, ByteBuilder out) {
        out.append(key);
    }

    /** May use up the key. Unless it says otherwise, an encoding is its own inverse. */
    void decode(Slice key, ByteBuilder out) {
        encode(key, out);
    }

    /** Flips the bits of a big-endian number that the top of the mask names. */
    private static void flip(Slice number, long mask, ByteBuilder out) {
        int length = number.length();
        out.appendBigEndian(number.takeBigEndian(length) ^ (mask >>> (Long.SIZE - length * Byte.SIZE)), length);
    }
}
