package io.millrace.source;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.format.Reading;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** The rows of a file that is not text, such as a SequenceFile, as one text. */
public record ContainerText(Piece piece, Reading reading) implements TextSource {
    @Override
    public InputStream open(long offset) throws IOException {
        InputStream text = new Blocks(piece.open(reading, Piece.FROM_START, new Bookmark()));
        try {
            IOUtils.skip(text, offset);
            return text;
        } catch (IOException e) {
            text.close();
            throw e;
        }
    }

    private static final class Blocks extends InputStream {
        private final BlockReader reader;
        private final ByteBuilder block = new ByteBuilder();
        private final Slice unread = new Slice();

        Blocks(BlockReader reader) {
            this.reader = reader;
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? unread.takeByte() : -1;
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            if (!hasMore()) {
                return -1;
            }
            int count = Math.min(length, unread.length());
            System.arraycopy(unread.bytes(), unread.start(), bytes, start, count);
            unread.skip(count);
            return count;
        }

        private boolean hasMore() throws IOException {
            while (unread.isEmpty() && reader.read(block)) {
                unread.set(block);
            }
            return !unread.isEmpty();
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }
}
