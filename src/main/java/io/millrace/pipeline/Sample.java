package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.KeyOrder;
import io.millrace.core.Slice;
import java.util.ArrayList;
import java.util.List;

/**
 * A point in the order of entries, which stands for the entries around it.
 *
 * @param draw the {@link #drawOf} its block, which divides entries that are all the same
 * @param weight how many bytes of entries it stands for
 */
record Sample(Slice key, Slice value, long draw, long weight) implements Comparable<Sample> {
    /** Any bytes make a valid boundary, so the beginning of a long entry will do. */
    private static final int LONGEST = 1 << 10;

    static Sample of(Slice key, Slice value, long draw, long weight) {
        return new Sample(beginning(key), beginning(value), draw, weight);
    }

    private static Slice beginning(Slice slice) {
        return new ByteBuilder().append(slice.bytes(), slice.start(), Math.min(slice.end(), slice.start() + LONGEST));
    }

    /** An arbitrary number that is not negative, and evenly spread over the blocks of all tasks. */
    static long drawOf(int task, int block) {
        return ((((long) task << Integer.SIZE) + block) * 0x9E3779B97F4A7C15L) >>> 1;
    }

    int compareTo(Slice otherKey, Slice otherValue, long otherDraw) {
        int byEntry = KeyOrder.BYTES.compare(key, value, otherKey, otherValue);
        return byEntry != 0 ? byEntry : Long.compare(draw, otherDraw);
    }

    @Override
    public int compareTo(Sample other) {
        return compareTo(other.key, other.value, other.draw);
    }

    static ByteBuilder write(List<Sample> samples, ByteBuilder out) {
        for (Sample sample : samples) {
            out.appendSized(sample.key).appendSized(sample.value);
            out.appendVarying(sample.draw).appendVarying(sample.weight);
        }
        return out;
    }

    /** Takes samples up to the end of the slice, and keeps views of its array. */
    static List<Sample> read(Slice in) {
        List<Sample> samples = new ArrayList<>();
        while (!in.isEmpty()) {
            samples.add(new Sample(
                    in.takeSized(new Slice()), in.takeSized(new Slice()), in.takeVarying(), in.takeVarying()));
        }
        return samples;
    }
}
