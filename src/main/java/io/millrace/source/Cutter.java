package io.millrace.source;

import io.millrace.core.Slice;
import io.millrace.format.Dialect;
import io.millrace.format.Fault;
import io.millrace.format.Layout;
import io.millrace.format.Lines;
import io.millrace.format.Reading;
import io.millrace.format.RowEnds;
import io.millrace.format.RowReader;
import io.millrace.format.WordRule;
import org.jspecify.annotations.Nullable;

/**
 * Where a file may be cut into blocks: between rows or, for a job that reads only words, between words.
 *
 * @param words null unless it cuts between words
 */
public record Cutter(Dialect.Delimited rules, @Nullable WordRule words, int maxRowSize) {
    public static Cutter of(Layout layout, Reading reading) {
        return new Cutter(
                layout.dialect().rowRules(),
                reading.wordRule(),
                reading.options().maxRowSize());
    }

    /** See {@link RowEnds#last}. */
    public int last(byte[] bytes, int end) {
        if (words == null) {
            return RowEnds.last(rules, bytes, end);
        }
        // Between a CR and an LF, a cut would make two lines of one.
        int cut = end > 0 && bytes[end - 1] == '\r' ? end - 1 : end;
        while (cut > 0 && !words.separates(bytes[cut - 1])) {
            cut--;
        }
        return cut == 0 ? RowEnds.NONE : cut;
    }

    /** See {@link RowEnds#first}. */
    int first(byte[] bytes, int from, int end) {
        if (words == null) {
            return RowEnds.first(rules, bytes, from, end);
        }
        int separator = words.indexOfSeparator(bytes, from, end);
        boolean open = separator == end || (separator == end - 1 && bytes[separator] == '\r');
        return open ? RowEnds.NONE : Lines.afterBreak(bytes, separator, end);
    }

    /** Whether so many bytes without a cut are too many. The last may be the CR of a line break. */
    public boolean isTooLong(int length) {
        return length > maxRowSize + 1;
    }

    /** Why a stretch that is too long has no cut. */
    public Fault explain(Slice endless) {
        if (words == null && Lines.endOfText(endless.bytes(), endless.start(), endless.end()) < endless.end() - 1) {
            return new Fault(
                    "a quote opens here and does not close within " + maxRowSize + " bytes",
                    "--no-quotes reads quotes as text, and --max-row-size raises the limit");
        }
        return RowReader.tooLong(words == null ? "row" : "word", maxRowSize);
    }
}
