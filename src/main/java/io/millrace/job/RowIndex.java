package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Bytes;
import io.millrace.core.KeyTable;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import java.util.Arrays;

/** Rows in memory, found by key. The rows of one key form a chain through a single array. */
final class RowIndex {
    static final int END = 0;

    private final KeyTable table = new KeyTable();
    private final int[] numbers = new int[Slices.CAPACITY];

    /** Each link is the place of the one before it, then a row. Nothing stands at {@link #END}. */
    private final ByteBuilder links = new ByteBuilder().append(0);

    private final Slice unread = new Slice();
    private final Slice row = new Slice();
    private int[] lastLinks = new int[Slices.CAPACITY];

    @SuppressWarnings("unused") // Keeps the JIT compiler from dropping the loads.
    private int touched;

    /** Starts a batch of rows, to which {@link #add} refers. */
    void startBatch(Slices keys) {
        table.add(keys, numbers);
        if (lastLinks.length < table.size()) {
            lastLinks = Arrays.copyOf(lastLinks, 2 * lastLinks.length);
        }
    }

    void add(int index, Slice newRow) {
        int link = links.length();
        links.appendBigEndian(lastLinks[numbers[index]], Integer.BYTES).appendSized(newRow);
        lastLinks[numbers[index]] = link;
    }

    /** Finds the first link of each key, or {@link #END}. Touching the rows here lets their cache misses overlap. */
    void find(Slices keys, int[] firstLinks) {
        table.find(keys, numbers);
        for (int index = 0; index < keys.size(); index++) {
            firstLinks[index] = numbers[index] == KeyTable.ABSENT ? END : lastLinks[numbers[index]];
        }
        byte[] bytes = links.bytes();
        int sum = 0;
        for (int index = 0; index < keys.size(); index++) {
            sum += bytes[firstLinks[index]] + bytes[firstLinks[index] + Bytes.PADDING];
        }
        touched = sum;
    }

    int next(int link) {
        return (int) unread.set(links).skip(link).takeBigEndian(Integer.BYTES);
    }

    /** Valid until the next call. */
    Slice row(int link) {
        return unread.set(links).skip(link + Integer.BYTES).takeSized(row);
    }
}
