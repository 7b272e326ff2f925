package io.millrace.source;

import org.jspecify.annotations.Nullable;

/** What a reader remembers of the file that it read last, since its next piece is often of the same one. */
public final class Bookmark {
    private @Nullable Object key;
    private @Nullable FileContext file;
    private long rowStart;

    /** The context that was kept under an equal key, if any. */
    public @Nullable FileContext recall(Object wanted) {
        return wanted.equals(key) ? file : null;
    }

    public void keep(Object newKey, FileContext newFile) {
        key = newKey;
        file = newFile;
        rowStart = 0;
    }

    /** The nearest known start of a row that is not after the offset. */
    long rowStartBefore(long offset, long fallback) {
        return rowStart <= offset ? Math.max(rowStart, fallback) : fallback;
    }

    void markRowStart(long offset) {
        rowStart = offset;
    }
}
