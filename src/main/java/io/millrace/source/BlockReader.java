package io.millrace.source;

import io.millrace.core.ByteBuilder;
import java.io.Closeable;
import java.io.IOException;

/** Reads a {@link Piece} as blocks of whole rows. */
public interface BlockReader extends Closeable {
    FileContext file();

    /** Replaces the buffer's content with the next rows, unless there are no more. */
    boolean read(ByteBuilder block) throws IOException;

    /** Where the next block starts in the file's text. */
    long position();

    default Standing standing() {
        return Standing.FINAL;
    }
}
