package io.millrace.source;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** A file's text as UTF-8. Offsets count its bytes, a byte-order mark among them. */
@FunctionalInterface
public interface TextSource {
    InputStream open(long offset) throws IOException;

    /** The offset of a block's position. A reader that starts midway cannot always know it, and gives a stand-in. */
    default long offsetOf(long position) throws IOException {
        return position;
    }

    static TextSource of(Text text) {
        Slice bytes = text.slice();
        return offset -> {
            int start = (int) Math.min(offset, bytes.end());
            return new ByteArrayInputStream(bytes.bytes(), start, bytes.end() - start);
        };
    }

    /** The stored bytes that have been read since the last call, in which time this much text was. */
    default long takeStoredBytes(int textBytes) {
        return textBytes;
    }

    /** The beginning of this text, however it grows. */
    default TextSource upTo(long length) {
        return offset -> offset >= length
                ? InputStream.nullInputStream()
                : BoundedInputStream.builder()
                        .setInputStream(open(offset))
                        .setMaxCount(length - offset)
                        .get();
    }
}
