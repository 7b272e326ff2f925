package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Bytes;
import io.millrace.core.Slice;
import io.millrace.core.Text;

/** Writes fields in one dialect, quoting those that need it. */
final class FieldWriter {
    private final Slice spelling;
    private final Separators separators;
    private final boolean quoted;
    private final long delimiterPattern;
    private final long quotePattern;

    FieldWriter(Dialect.Delimited dialect) {
        spelling = Text.of(dialect.delimiter().spelling()).slice();
        separators = new Separators(dialect.delimiter());
        quoted = dialect.quoted();
        delimiterPattern = Bytes.repeat(separators.firstByte());
        quotePattern = Bytes.repeat(quoted ? '"' : '\n');
    }

    void appendDelimiter(ByteBuilder out) {
        out.append(spelling);
    }

    void append(Slice field, ByteBuilder out) {
        if (!needsQuotes(field)) {
            out.append(field);
            return;
        }
        out.append('"');
        for (int from = field.start(); from <= field.end(); ) {
            int quote = Bytes.indexOf(field.bytes(), from, field.end(), '"');
            out.append(field.bytes(), from, quote).append('"');
            if (quote < field.end()) {
                out.append('"');
            }
            from = quote + 1;
        }
    }

    boolean needsQuotes(Slice field) {
        byte[] bytes = field.bytes();
        int end = field.end();
        for (int base = field.start(); base < end; base += Long.BYTES) {
            long word = Bytes.word(bytes, base);
            long marks = Bytes.below(word, '\r' + 1)
                    | Bytes.zeros(word ^ delimiterPattern)
                    | Bytes.zeros(word ^ quotePattern);
            for (marks &= Bytes.firstBytes(Math.min(end - base, Long.BYTES)); marks != 0; marks &= marks - 1) {
                int at = base + Bytes.firstMarked(marks);
                if (Lines.isBreak(bytes[at])
                        || (quoted && bytes[at] == '"')
                        || separators.lengthAt(bytes, at, end) > 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
