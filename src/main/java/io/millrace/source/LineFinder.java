package io.millrace.source;

import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.format.Fault;
import io.millrace.format.Lines;
import io.millrace.format.Messages;
import java.io.Closeable;
import java.io.IOException;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line on which a row starts. Only bad rows need one, so nobody counts lines while reading; this reads the
 * file again, and carries on from its last answer when it can.
 */
public final class LineFinder implements Closeable {
    /** The line of a row whose file has gone. */
    public static final long UNKNOWN = 0;

    private static final int STRIDE = 256 << 10;

    private final String name;
    private final TextSource text;
    private @Nullable TextWindow window;
    private int counted;
    private long line;

    public LineFinder(String name, TextSource text) {
        this.name = name;
        this.text = text;
    }

    /** Counts from 1. */
    public long lineAt(long position) {
        try {
            long offset = text.offsetOf(position);
            if (window == null || window.offset() + counted > offset) {
                close();
                window = new TextWindow(text, 0);
                counted = 0;
                line = 1;
            }
            return countUpTo(window, offset);
        } catch (IOException e) {
            return UNKNOWN;
        }
    }

    private long countUpTo(TextWindow open, long offset) throws IOException {
        while (offset - open.offset() > open.length()) {
            // A CR at the end waits for what follows it.
            int whole = open.length() - (open.length() > counted && open.bytes()[open.length() - 1] == '\r' ? 1 : 0);
            line += Lines.count(open.bytes(), counted, whole);
            open.drop(whole);
            counted = 0;
            if (!open.fill(STRIDE)) {
                return UNKNOWN;
            }
        }
        int end = (int) (offset - open.offset());
        line += Lines.count(open.bytes(), counted, end);
        counted = end;
        return line;
    }

    /** The error for a bad row: {@code PATH:LINE: cause}, the row, and what would help. It closes this finder. */
    public MillraceException failure(long offset, Fault fault, Slice row) {
        long number = lineAt(offset);
        close();
        return MillraceException.failure(name + (number == UNKNOWN ? ", byte " + offset : ":" + number) + ": "
                + fault.cause() + ": \"" + Messages.excerpt(row) + "\""
                + (fault.advice().isEmpty() ? "" : "; " + fault.advice()));
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(window);
        window = null;
    }
}
