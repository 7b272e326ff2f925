package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.TextKeys;

/**
 * A batch of good rows that passed {@code --where}, with the columns that the job's {@link Needs} asked for. All of it
 * is valid only during the call that hands it over.
 */
public interface Rows {
    /** The bytes of a row's offset in a position. */
    int OFFSET_BYTES = 6;

    /** At least 1, and at most {@link Slices#CAPACITY}. */
    int size();

    /** The values of the column at this index of {@link Needs#texts}. */
    Slices text(int column);

    /** The values of the column at this index of {@link Needs#numbers}. */
    Decimals numbers(int column);

    /** Whether a text is empty, or a word that stands for a missing value. */
    boolean isMissing(Slice text);

    /** A row as it was read, or rewritten to match its input's first file. Valid until the next call. */
    Slice row(int index);

    /** Appends a row's place in the input, as bytes that order as the rows do. */
    ByteBuilder appendPosition(int index, ByteBuilder out);

    /** Moves past a position, which may have been inverted. */
    static Slice skipPosition(Slice in, boolean inverted) {
        return TextKeys.skip(in, inverted).skip(OFFSET_BYTES);
    }

    /** Reports a bad row that only the job can recognise. The job must not use it. */
    void reject(int index, Fault fault);

    /** Stops the job, whatever the user says of bad rows, for what stands this many bytes into a row. */
    void refuse(int index, int offset, Fault fault);

    /** Counts rows that the job's own test turned away. */
    void countFiltered(int count);
}
