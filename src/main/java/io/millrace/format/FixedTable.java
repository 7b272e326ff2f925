package io.millrace.format;

import io.millrace.core.Bytes;
import java.util.List;

/** Cuts lines at character positions, and trims the blanks that pad each field. */
final class FixedTable extends LineTable {
    private final List<Dialect.Span> spans;
    private final int[] firsts;
    private final int[] lasts;
    private final int reach;

    FixedTable(List<Dialect.Span> spans) {
        this.spans = spans;
        firsts = spans.stream().mapToInt(Dialect.Span::first).toArray();
        lasts = spans.stream().mapToInt(Dialect.Span::last).toArray();
        reach = spans.stream().mapToInt(Dialect.Span::last).max().orElse(0);
    }

    @Override
    void cut(int start, int end) {
        int used = start + Math.min(reach, end - start);
        boolean ascii = Bytes.indexOfNonAscii(bytes, start, used) == used;
        for (int column = 0; column < firsts.length; column++) {
            int from = advance(start, end, firsts[column] - 1, ascii);
            if (from == end) {
                return;
            }
            int to = advance(start, end, lasts[column], ascii);
            while (from < to && bytes[from] == ' ') {
                from++;
            }
            while (from < to && bytes[to - 1] == ' ') {
                to--;
            }
            addField(from, to);
        }
    }

    @Override
    String whyShort() {
        return "the row is too short: its columns stand at " + spans;
    }

    private int advance(int start, int end, int characters, boolean ascii) {
        if (ascii) {
            return start + Math.min(characters, end - start);
        }
        int at = start;
        for (int passed = 0; passed < characters && at < end; passed++) {
            at += Utf8.length(Utf8.decode(bytes, at, end));
        }
        return at;
    }
}
