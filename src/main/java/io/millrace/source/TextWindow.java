package io.millrace.source;

import io.millrace.core.ByteBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A buffer that slides along a text. It always starts at index 0 of its array. */
public final class TextWindow implements Closeable {
    private final InputStream in;
    private ByteBuilder buffer = new ByteBuilder();
    private long offset;
    private boolean atEnd;

    public TextWindow(TextSource text, long offset) throws IOException {
        this.in = text.open(offset);
        this.offset = offset;
    }

    public ByteBuilder buffer() {
        return buffer;
    }

    public byte[] bytes() {
        return buffer.bytes();
    }

    public int length() {
        return buffer.length();
    }

    /** Where the buffer starts in the text. */
    public long offset() {
        return offset;
    }

    /** Whether a read has met the end of the text. */
    public boolean isAtEnd() {
        return atEnd;
    }

    /** Reads until the buffer is this long or the text ends, and says whether it grew. */
    public boolean fill(long length) throws IOException {
        int wanted = Math.toIntExact(length - buffer.length());
        if (wanted <= 0 || atEnd) {
            return false;
        }
        int read = in.readNBytes(buffer.reserve(wanted), buffer.end(), wanted);
        buffer.extend(read);
        atEnd = read < wanted;
        return read > 0;
    }

    /** Forgets the first bytes. */
    public void drop(int count) {
        int rest = buffer.length() - count;
        System.arraycopy(buffer.bytes(), count, buffer.bytes(), 0, rest);
        buffer.truncate(rest);
        offset += count;
    }

    /** Moves into another buffer, so that what is read next lands where it is wanted without a copy. */
    void moveInto(ByteBuilder other) {
        other.clear().append(buffer);
        buffer = other;
    }

    /** Leaves the first bytes behind in the present buffer, and moves the rest into another. */
    void leave(int count, ByteBuilder other) {
        other.clear().append(buffer.bytes(), count, buffer.end());
        buffer.truncate(count);
        buffer = other;
        offset += count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
