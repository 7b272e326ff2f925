package io.millrace.sink;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Dialect;
import io.millrace.storage.Compression;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;

/** How the rows of a part are stored. */
public interface PartFormat extends Serializable {
    PartFormat PLAIN = new TextParts(Compression.NONE);

    /** Takes blocks of whole rows. Closing it closes the file. */
    interface Writer extends Closeable {
        void write(Slice rows) throws IOException;
    }

    /** What follows the number in a part's name. */
    String suffix();

    /**
     * Starts a part.
     *
     * @param header with its line break, or nothing
     * @param dialect that of the rows to come
     */
    Writer open(OutputStream file, Text header, Dialect dialect) throws IOException;

    /** The rows as they are. */
    record TextParts(Compression compression) implements PartFormat {
        @Override
        public String suffix() {
            return compression.suffix();
        }

        @Override
        public Writer open(OutputStream file, Text header, Dialect dialect) throws IOException {
            OutputStream out = compression.compress(file);
            Writer writer = new Writer() {
                @Override
                public void write(Slice rows) throws IOException {
                    out.write(rows.bytes(), rows.start(), rows.length());
                }

                @Override
                public void close() throws IOException {
                    out.close();
                }
            };
            writer.write(header.slice());
            return writer;
        }
    }
}
