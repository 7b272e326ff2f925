package io.millrace.core;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Reads the entries of a run, asking for each block only when it has finished with the one before. */
public final class RunReader implements Entries {
    private final Iterator<? extends Slice> blocks;
    private final Slice rest = new Slice();
    private final Slice key = new Slice();
    private final Slice value = new Slice();

    private RunReader(Iterator<? extends Slice> blocks) {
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
        while (rest.isEmpty()) {
            if (!blocks.hasNext()) {
                return false;
            }
            rest.set(blocks.next());
        }
        rest.start = EntryCodec.read(rest.bytes, rest.start, key, value);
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
