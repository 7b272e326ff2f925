package io.millrace.source;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Layout;
import io.millrace.format.Lines;
import io.millrace.format.Preamble;
import io.millrace.format.PreambleReader;
import io.millrace.format.Reading;
import io.millrace.format.RowReader;
import java.io.IOException;

/** Reads as much of a file's beginning as it takes to know its layout. */
public final class FirstLines {
    private static final Text BYTE_ORDER_MARK = Text.of("\uFEFF");
    private static final int FIRST_READ = 4 << 10;

    /** Where lines are long, fewer of them decide. */
    private static final int ENOUGH_BYTES = 4 << 20;

    private final String name;
    private final TextSource text;
    private final TextWindow window;
    private final int maxRowSize;

    private FirstLines(String name, TextSource text, TextWindow window, int maxRowSize) {
        this.name = name;
        this.text = text;
        this.window = window;
        this.maxRowSize = maxRowSize;
    }

    public static Preamble read(String name, TextSource text, Reading reading) throws IOException {
        try (TextWindow window = new TextWindow(text, 0)) {
            window.fill(Long.BYTES);
            if (window.buffer().startsWith(BYTE_ORDER_MARK.slice())) {
                window.drop(BYTE_ORDER_MARK.length());
            }
            if (!reading.looksAtFirstRows(name)) {
                return new Preamble(window.length() == 0 ? Layout.EMPTY : Layout.LINES, window.offset(), 0);
            }
            FirstLines lines =
                    new FirstLines(name, text, window, reading.options().maxRowSize());
            lines.skip(reading.options().skip());
            return PreambleReader.read(name, lines.take(), window.offset(), reading);
        }
    }

    private void skip(int lines) throws IOException {
        int at = 0;
        for (int skipped = 0; skipped < lines && (at < window.length() || !window.isAtEnd()); skipped++) {
            at = nextLine(at);
            if (at > FIRST_READ) {
                window.drop(at);
                at = 0;
            }
        }
        window.drop(at);
    }

    private Slice take() throws IOException {
        int at = 0;
        for (int taken = 0; taken < Preamble.LINES_WANTED && (at < ENOUGH_BYTES || taken == 0); ) {
            int next = nextLine(at);
            if (next == at) {
                break;
            }
            taken += Lines.isBreak(window.bytes()[at]) ? 0 : 1;
            at = next;
        }
        return new Slice().set(window.bytes(), 0, at);
    }

    /** Reads on until the line that starts here is whole, and returns where the next one starts. */
    private int nextLine(int start) throws IOException {
        while (true) {
            int end = Lines.endOfText(window.bytes(), start, window.length());
            if (end - start > maxRowSize) {
                Slice row = new Slice().set(window.bytes(), start, end);
                throw new LineFinder(name, text)
                        .failure(window.offset() + start, RowReader.tooLong("row", maxRowSize), row);
            }
            if (end + 1 < window.length() || window.isAtEnd()) {
                return Lines.afterBreak(window.bytes(), end, window.length());
            }
            window.fill(Math.max(FIRST_READ, 2L * window.length()));
        }
    }
}
