package io.millrace.pipeline;

import io.millrace.format.Rows;

/** Turns rows into entries. It may combine them first, and hold them until it is finished. */
@FunctionalInterface
public interface Mapper {
    /** Maps a batch of rows of the input with this index. */
    void map(int input, Rows rows);

    /** Emits whatever it holds. It is not used again. */
    default void finish() {}
}
