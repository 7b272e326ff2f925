package io.millrace.format;

/** Finds where to cut a buffer that starts with a row at index 0, so that no row is cut. */
public final class RowEnds {
    public static final int NONE = -1;

    private static final int WINDOW = 2048;

    private RowEnds() {}

    /** The end of the last row that is sure to be complete, or {@link #NONE}. An LF may yet follow a final CR. */
    public static int last(Dialect.Delimited dialect, byte[] bytes, int end) {
        int sure = end > 0 && bytes[end - 1] == '\r' ? end - 1 : end;
        int cut = sure;
        while (cut > 0 && !Lines.isBreak(bytes[cut - 1])) {
            cut--;
        }
        if (cut == 0 || !dialect.quoted()) {
            return cut == 0 ? NONE : cut;
        }
        int from = Math.max(0, cut - WINDOW);
        int last = lastFrom(scannerAt(dialect, bytes, from), bytes, from, cut);
        return last != NONE || from == 0 ? last : lastFrom(new QuoteScanner(dialect, false), bytes, 0, cut);
    }

    /** The end of the first row whose line break is at or after {@code from} and complete, or {@link #NONE}. */
    public static int first(Dialect.Delimited dialect, byte[] bytes, int from, int end) {
        int rowEnd = scannerAt(dialect, bytes, from).advanceToRowEnd(bytes, from, end);
        boolean open = rowEnd == end || (rowEnd == end - 1 && bytes[rowEnd] == '\r');
        return open ? NONE : Lines.afterBreak(bytes, rowEnd, end);
    }

    private static int lastFrom(QuoteScanner scanner, byte[] bytes, int from, int to) {
        int last = NONE;
        for (int at = from; (at = scanner.advanceToRowEnd(bytes, at, to)) < to; ) {
            last = ++at;
        }
        return last;
    }

    /**
     * Where quotes are many, a short stretch decides: scanners that start it inside and outside a field come to agree.
     * Where they are few, scanning from the start is quick.
     */
    private static QuoteScanner scannerAt(Dialect.Delimited dialect, byte[] bytes, int at) {
        int from = at - WINDOW;
        while (from > 0 && bytes[from - 1] == '"') {
            from--;
        }
        if (from > 0) {
            QuoteScanner outside = new QuoteScanner(dialect, false);
            QuoteScanner inside = new QuoteScanner(dialect, true);
            outside.advance(bytes, from, at);
            inside.advance(bytes, from, at);
            if (outside.agreesWith(inside)) {
                return outside;
            }
        }
        QuoteScanner scanner = new QuoteScanner(dialect, false);
        scanner.advance(bytes, 0, at);
        return scanner;
    }
}
