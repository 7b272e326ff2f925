package io.millrace.pipeline;

import io.millrace.core.Hashing;
import io.millrace.core.Slice;
import java.util.Arrays;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;

/**
 * Watch state is divided by the hash of each entry's key into a fixed number of buckets, one for each of Flink's key
 * groups. This is a stored format.
 */
final class Buckets {
    static final int COUNT = 64;

    /** For each bucket, the least integer that Flink assigns to the key group of the same number. */
    private static final int[] FLINK_KEYS = new int[COUNT];

    static {
        Arrays.fill(FLINK_KEYS, -1);
        for (int key = 0, found = 0; found < COUNT; key++) {
            int group = KeyGroupRangeAssignment.assignToKeyGroup(key, COUNT);
            if (FLINK_KEYS[group] < 0) {
                FLINK_KEYS[group] = key;
                found++;
            }
        }
    }

    private Buckets() {}

    static int of(Slice key) {
        return (int) Hashing.STABLE.of(key.bytes(), key.start(), key.end()) & (COUNT - 1);
    }

    static int flinkKey(int bucket) {
        return FLINK_KEYS[bucket];
    }
}
