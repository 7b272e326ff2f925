package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import java.util.ArrayList;
import java.util.List;

/** Any number of values, to be read any number of times: the rows of one key on one side of a join, say. */
public final class ValueBuffer {
    private static final int BLOCK_SIZE = 1 << 20;

    private final Spool spool;
    private final List<Spool.Extent> spilled = new ArrayList<>();
    private final ByteBuilder last = new ByteBuilder();
    private final ByteBuilder readBack = new ByteBuilder();
    private final Slice unread = new Slice();
    private final Slice value = new Slice();
    private int nextBlock;

    ValueBuffer(Spool spool) {
        this.spool = spool;
    }

    public void clear() {
        last.clear();
        if (!spilled.isEmpty()) {
            spilled.clear();
            spool.close();
        }
    }

    public void add(Slice newValue) {
        if (last.length() >= BLOCK_SIZE) {
            spilled.add(spool.append(last));
            last.clear();
        }
        last.appendSized(newValue);
    }

    public boolean isEmpty() {
        return last.isEmpty();
    }

    /** Goes back to before the first value. */
    public void rewind() {
        nextBlock = 0;
        unread.truncate(0);
    }

    public boolean next() {
        while (unread.isEmpty()) {
            if (nextBlock > spilled.size()) {
                return false;
            }
            unread.set(nextBlock < spilled.size() ? spool.read(spilled.get(nextBlock), readBack) : last);
            nextBlock++;
        }
        unread.takeSized(value);
        return true;
    }

    /** Valid until {@link #next}. */
    public Slice value() {
        return value;
    }
}
