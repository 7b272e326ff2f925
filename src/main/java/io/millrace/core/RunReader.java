package io.millrace.core;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Reads the entries of a run, asking for each block only when it has finished with the one before. */
public final class RunReader implements Entries {
    private static final int CACHE_LINE = 64;
    private static final int STRETCH = 32 * CACHE_LINE;

    private final Iterator<? extends Slice> blocks;
    private final Slice rest = new Slice();
    private final Slice key = new Slice();
    private final Slice value = new Slice();
    private int fetched;

    @SuppressWarnings("unused") // Keeps the JIT compiler from dropping the loads.
    private int touched;

    RunReader(Iterator<? extends Slice> blocks) {
        this.blocks = blocks;
    }

    /** Reads blocks that are kept elsewhere, loading each when its turn comes. */
    public static <T> RunReader of(List<T> addresses, Function<T, Slice> load) {
        return new RunReader(addresses.stream().map(load).iterator());
    }

    public static RunReader of(Slice block) {
        return new RunReader(Collections.singleton(block).iterator());
    }

    @Override
    public boolean next() {
        if (rest.start >= fetched && !fetch()) {
            return false;
        }
        rest.start = EntryCodec.read(rest.bytes, rest.start, key, value);
        return true;
    }

    /** A merge reads more runs than the processor's prefetcher follows, so each touches its own next stretch. */
    private boolean fetch() {
        while (rest.isEmpty()) {
            if (!blocks.hasNext()) {
                return false;
            }
            rest.set(blocks.next());
        }
        fetched = Math.min(rest.end, rest.start + STRETCH);
        int sum = 0;
        for (int at = rest.start; at < fetched; at += CACHE_LINE) {
            sum += rest.bytes[at];
        }
        touched = sum;
        return true;
    }

    @Override
    public Slice key() {
        return key;
    }

    @Override
    public Slice value() {
        return value;
    }

    /** The array index at which the next entry of this block starts. */
    public int position() {
        return rest.start;
    }
}
