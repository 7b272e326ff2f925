package io.millrace.hadoop.task;

import io.millrace.hadoop.shuffle.PairReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.RawComparator;
import org.jspecify.annotations.Nullable;

/**
 * Groups pairs as the old API does: each key is compared, as an object, with the first of its group, and that one stays
 * as it is. As an iterator, it has the values of the current group.
 */
final class OldGroups implements Iterator<Object> {
    private final PairReader pairs;
    private final RawComparator<Object> grouping;
    private final boolean byBytes;
    private @Nullable Object key;
    private @Nullable Object upcomingKey;
    private @Nullable Object value;
    private boolean groupContinues;

    OldGroups(PairReader pairs, RawComparator<Object> grouping) {
        this.pairs = pairs;
        this.grouping = grouping;
        this.byBytes = pairs.groupsByBytes(grouping);
    }

    /** Null after the last group. */
    @Nullable
    Object nextKey() throws IOException {
        while (groupContinues) {
            advance();
        }
        groupContinues = pairs.hasPair();
        key = groupContinues ? pairs.readKey(key) : null;
        return key;
    }

    @Override
    public boolean hasNext() {
        return groupContinues;
    }

    @Override
    public Object next() {
        if (!groupContinues) {
            throw new NoSuchElementException("the key has no more values");
        }
        try {
            value = pairs.readValue(value);
            advance();
            return value;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void advance() throws IOException {
        pairs.advance();
        if (byBytes || !pairs.hasPair()) {
            groupContinues = pairs.repeatsKey();
        } else {
            upcomingKey = pairs.readKey(upcomingKey);
            groupContinues = grouping.compare(key, upcomingKey) == 0;
        }
    }
}
