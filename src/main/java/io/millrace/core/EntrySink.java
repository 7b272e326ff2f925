package io.millrace.core;

/** Takes entries, each a key and a value. Entries order by key, then by the bytes of the value. */
@FunctionalInterface
public interface EntrySink {
    /** Copies what it keeps, and leaves both slices as they are. */
    void add(Slice key, Slice value);
}
