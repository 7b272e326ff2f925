package io.millrace.core;

/** A cursor over entries in order. The caller may shorten the slices, which are valid until {@link #next}. */
public interface Entries {
    boolean next();

    Slice key();

    Slice value();

    default void drainTo(EntrySink sink) {
        while (next()) {
            sink.add(key(), value());
        }
    }
}
