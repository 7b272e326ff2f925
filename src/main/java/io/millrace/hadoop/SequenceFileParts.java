package io.millrace.hadoop;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.format.Dialect;
import io.millrace.sink.PartFormat;
import io.millrace.storage.Compression;
import java.io.IOException;
import java.io.OutputStream;

/** Writes parts as SequenceFiles of {@code Text} pairs: a row's first field, and the rest of it. */
public record SequenceFileParts(Compression compression) implements PartFormat {
    public SequenceFileParts {
        if (compression == Compression.XZ) {
            throw MillraceException.wrongCall("Hadoop has no xz codec; a SequenceFile takes --compress gz, bz2 or zst");
        }
    }

    /** The codec is named inside the file. */
    @Override
    public String suffix() {
        return "";
    }

    /** A header would be read back as a record, so there is none. */
    @Override
    public Writer open(OutputStream file, Text header, Dialect dialect) throws IOException {
        return new SequenceWriter(file, compression, (Dialect.Delimited) dialect);
    }
}
