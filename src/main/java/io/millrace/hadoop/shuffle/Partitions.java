package io.millrace.hadoop.shuffle;

import io.millrace.core.Entries;
import io.millrace.core.Slice;

/** Divides sorted entries by partition. As a cursor, it ends where the partition that was last entered does. */
public final class Partitions implements Entries {
    static final int NONE = Integer.MAX_VALUE;

    private final PairLayout layout;
    private final Entries entries;
    private int current = -1;
    private int upcoming;
    private boolean handedOut;

    public Partitions(PairLayout layout, Entries entries) {
        this.layout = layout;
        this.entries = entries;
        fetch();
    }

    /** Passes over what is left of earlier partitions. The one entered may have no entries. */
    public Entries enter(int partition) {
        while (upcoming < partition) {
            fetch();
        }
        current = partition;
        return this;
    }

    /** The first partition after the current one that has entries, or {@link #NONE}. */
    int following() {
        enter(current + 1);
        return upcoming;
    }

    @Override
    public boolean next() {
        if (handedOut) {
            fetch();
        }
        handedOut = upcoming == current;
        return handedOut;
    }

    private void fetch() {
        upcoming = entries.next() ? layout.partitionOf(entries.key()) : NONE;
        handedOut = false;
    }

    @Override
    public Slice key() {
        return entries.key();
    }

    @Override
    public Slice value() {
        return entries.value();
    }
}
