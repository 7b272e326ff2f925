package io.millrace.source;

import io.millrace.format.Dialect;
import io.millrace.format.QuoteScanner;
import io.millrace.format.WordRule;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first row that starts in a range of a file, without anybody having read up to it.
 *
 * <p>The range may begin inside a quoted field, and the answer must be right, not likely. So two scanners start a
 * little earlier, one inside quotes and one outside. They soon agree in a file with quotes, and then both are right.
 * Otherwise they start earlier still: the one that stays inside for longer than a row may be is wrong. Failing that too,
 * one scanner starts at a row that is known.
 */
public final class RowStartFinder {
    private static final int NEAR = 4 << 10;
    private static final int STRIDE = 256 << 10;

    private final TextSource text;
    private final Dialect.Delimited rules;
    private final @Nullable WordRule words;
    private final int maxRowSize;
    private final long knownRowStart;

    /** Scans {@code [from, to)} of an array, and returns where it found what it wants, or {@code to}. */
    @FunctionalInterface
    private interface Scan {
        int over(byte[] bytes, int from, int to);
    }

    public RowStartFinder(TextSource text, Cutter cutter, long knownRowStart) {
        this.text = text;
        this.rules = cutter.rules();
        this.words = cutter.words();
        this.maxRowSize = cutter.maxRowSize();
        this.knownRowStart = knownRowStart;
    }

    /** The first row start at or after {@code start}. It is at least {@code end} if the range has none. */
    public long find(long start, long end) throws IOException {
        if (start <= knownRowStart) {
            return knownRowStart;
        }
        Scan toRowEnd = words != null ? words::indexOfSeparator : scannerAt(start - 1)::advanceToRowEnd;
        long rowEnd = scan(start - 1, end, toRowEnd);
        if (rowEnd >= end) {
            return end;
        }
        return rowEnd + (byteAt(rowEnd) == '\r' && byteAt(rowEnd + 1) == '\n' ? 2 : 1);
    }

    private QuoteScanner scannerAt(long position) throws IOException {
        QuoteScanner fromKnownRow = new QuoteScanner(rules, false);
        if (!rules.quoted()) {
            return fromKnownRow;
        }
        for (long distance : new long[] {NEAR, STRIDE, maxRowSize + 2L}) {
            if (position - distance > knownRowStart) {
                Optional<QuoteScanner> decided = tryBothWays(position - distance, position);
                if (decided.isPresent()) {
                    return decided.get();
                }
            }
        }
        scan(knownRowStart, position, advancing(fromKnownRow));
        return fromKnownRow;
    }

    private Optional<QuoteScanner> tryBothWays(long from, long to) throws IOException {
        if (byteAt(from - 1) == '"') {
            long other = scan(from, to, (bytes, start, end) -> {
                int at = start;
                while (at < end && bytes[at] == '"') {
                    at++;
                }
                return at;
            });
            return other < to ? tryBothWays(other + 1, to) : Optional.empty();
        }
        QuoteScanner outside = new QuoteScanner(rules, false);
        QuoteScanner inside = new QuoteScanner(rules, true);
        scan(from, to, advancing(outside, inside));
        boolean decided = outside.agreesWith(inside) || (!inside.hasBeenOutside() && to - from > maxRowSize);
        return decided ? Optional.of(outside) : Optional.empty();
    }

    private static Scan advancing(QuoteScanner... scanners) {
        return (bytes, from, to) -> {
            for (QuoteScanner scanner : scanners) {
                scanner.advance(bytes, from, to);
            }
            return to;
        };
    }

    /** Returns where the scan stopped, or {@code to}. */
    private long scan(long from, long to, Scan scan) throws IOException {
        int context = (int) Math.min(QuoteScanner.CONTEXT, from - knownRowStart);
        try (TextWindow window = new TextWindow(text, from - context)) {
            for (int size = NEAR; window.fill(Math.min(size, to - window.offset())); size = STRIDE) {
                int found = scan.over(window.bytes(), Math.min(context, window.length()), window.length());
                if (found < window.length()) {
                    return window.offset() + found;
                }
                context = Math.min(QuoteScanner.CONTEXT, window.length());
                window.drop(window.length() - context);
            }
        }
        return to;
    }

    private int byteAt(long offset) throws IOException {
        try (TextWindow window = new TextWindow(text, offset)) {
            return window.fill(1) ? window.bytes()[0] : -1;
        }
    }
}
