package io.millrace.hadoop;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.format.Delimiter;
import io.millrace.format.Dialect;
import io.millrace.format.Layout;
import io.millrace.format.Reading;
import io.millrace.source.Container;
import io.millrace.source.InputFile;
import io.millrace.source.Piece;
import java.util.List;

/**
 * Reads SequenceFiles as rows of two columns: the bytes of a {@code Text} or a {@code BytesWritable}, and the {@code
 * toString()} of any other type.
 */
public record SequenceFiles() implements Container {
    private static final Dialect DIALECT = new Dialect.Delimited(Delimiter.TAB, true);
    private static final int COLUMNS = 2;

    @Override
    public Layout layoutOf(InputFile file, Reading reading) {
        if (reading.options().header() || reading.options().skip() > 0) {
            throw MillraceException.wrongCall("a SequenceFile has no header to read or skip; its columns are 1 and 2");
        }
        return new Layout(DIALECT, reading.splitsRows(), List.of(), Text.EMPTY, COLUMNS, COLUMNS);
    }

    /** Its sync marks make a SequenceFile splittable under any codec. */
    @Override
    public boolean isSplittable(InputFile file) {
        return true;
    }

    @Override
    public Piece piece(InputFile file, long start, long end) {
        return new SequencePiece(file, start, end);
    }
}
