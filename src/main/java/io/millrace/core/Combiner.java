package io.millrace.core;

/**
 * Replaces sorted entries with fewer, still sorted, that lead to the same result. It may run any number of times, on
 * any share of a key's entries, which is why parallelism and mode cannot change a result.
 */
@FunctionalInterface
public interface Combiner {
    Combiner NONE = Entries::drainTo;

    void combine(Entries entries, EntrySink out);
}
