package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Gathers the numbers of one column by group, so that hundreds travel in one {@link Listing} and none is sorted. */
final class NumberBundles {
    private static final int BUNDLE_SIZE = 2000;

    /** What a bundle costs besides its bytes. */
    private static final int OVERHEAD = 128;

    private final int tag;
    private final long memory;
    private final ObjIntConsumer<Slice> out;
    private @Nullable ByteBuilder[] bundles = new ByteBuilder[0];
    private int groups;
    private long footprint;

    /** {@code out} takes the tag and the keys of some numbers, and their group. */
    NumberBundles(int tag, long memory, ObjIntConsumer<Slice> out) {
        this.tag = tag;
        this.memory = memory;
        this.out = out;
    }

    void add(int group, Slice key) {
        if (group >= bundles.length) {
            bundles = Arrays.copyOf(bundles, 2 * group + 1);
        }
        ByteBuilder bundle = bundles[group];
        if (bundle == null) {
            bundle = new ByteBuilder().appendBigEndian(tag, Stats.TAG_BYTES);
            bundles[group] = bundle;
            groups = Math.max(groups, group + 1);
            footprint += OVERHEAD;
        } else if (bundle.length() >= BUNDLE_SIZE) {
            out.accept(bundle, group);
            bundle.truncate(Stats.TAG_BYTES);
        }
        int capacity = bundle.bytes().length;
        footprint += bundle.append(key).bytes().length - capacity;
        if (footprint >= memory) {
            flush();
        }
    }

    void flush() {
        for (int group = 0; group < groups; group++) {
            ByteBuilder bundle = bundles[group];
            if (bundle != null) {
                out.accept(bundle, group);
                bundles[group] = null;
            }
        }
        groups = 0;
        footprint = 0;
    }
}
