package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Bytes;
import io.millrace.core.Marks;
import io.millrace.core.Slice;
import io.millrace.core.Slices;

/**
 * Splits delimited rows. It marks the bytes that could matter, and visits only those.
 *
 * <p>A quote opens a field only at the field's start. Text after the closing quote belongs to the field.
 */
final class DelimitedTable extends Table {
    private final Dialect.Delimited dialect;
    private final Separators separators;
    private final int soleDelimiter;
    private final int quote;
    private final boolean keepsEmptyFields;
    private final long delimiterPattern;
    private final long quotePattern;
    private final long excludeNonAscii;
    private final Marks marks = new Marks(this::mark);
    private final ByteBuilder unquoted = new ByteBuilder();
    private Dialect.Delimited lastTarget = Dialect.Delimited.LINES;
    private boolean isTargetDialect;
    private boolean sawQuote;
    private boolean insideQuotes;

    DelimitedTable(Dialect.Delimited dialect) {
        this.dialect = dialect;
        separators = new Separators(dialect.delimiter());
        soleDelimiter = separators.soleByte();
        quote = dialect.quoted() ? '"' : Separators.NO_BYTE;
        keepsEmptyFields = dialect.delimiter().spacing() != Delimiter.Spacing.RUNS;
        delimiterPattern = Bytes.repeat(separators.firstByte()) & Bytes.LOW_BITS;
        quotePattern = Bytes.repeat(quote);
        excludeNonAscii = separators.firstByte() < 0 ? 0 : -1;
    }

    @Override
    public int split(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        size = 0;
        sawQuote = false;
        insideQuotes = false;
        int fields = 0;
        int rowStart = from;
        int fieldStart = from;
        int reopensAt = -1;
        boolean inside = false;
        int[] places = marks.places();
        for (int window = from; window < to; window += Marks.WINDOW) {
            marks.mark(bytes, window, to);
            int count = marks.listAll();
            reserveFields(fields + count + 1);
            int[] starts = fieldStarts;
            int[] ends = fieldEnds;
            for (int mark = 0; mark < count; mark++) {
                int at = places[mark];
                int character = bytes[at];
                if (inside) {
                    inside = character != quote;
                    reopensAt = at + 1;
                } else if (character == soleDelimiter) {
                    starts[fields] = fieldStart;
                    ends[fields++] = at;
                    fieldStart = at + 1;
                } else if (character == quote) {
                    inside = at == fieldStart || at == reopensAt;
                    sawQuote = true;
                } else if (at < fieldStart) {
                    // The rest of a CRLF, or of a delimiter longer than a byte.
                } else if (Lines.isBreak(character)) {
                    fields = endRow(rowStart, endField(fields, fieldStart, at), at);
                    rowStart = character == '\n' ? at + 1 : Lines.afterBreak(bytes, at, to);
                    fieldStart = rowStart;
                    if (size == Slices.CAPACITY) {
                        return rowStart;
                    }
                } else {
                    int delimiter = separators.lengthAt(bytes, at, to);
                    if (delimiter > 0) {
                        fields = endField(fields, fieldStart, at);
                        fieldStart = at + delimiter;
                    }
                }
            }
        }
        if (rowStart < to) {
            endRow(rowStart, endField(fields, fieldStart, to), to);
            insideQuotes = inside;
        }
        return to;
    }

    /** Marks each byte that is a quote, starts a delimiter, or is a control character up to CR. */
    private void mark(byte[] bytes, int from, int count, long[] groups) {
        for (int group = 0; group < count; group++) {
            long word = Bytes.word(bytes, from + group * Long.BYTES);
            long low = word & Bytes.LOW_BITS;
            // Each sum reaches a byte's high bit unless the byte is what is looked for.
            long ordinary = (low + Bytes.repeat(0x80 - '\r' - 1))
                    & ((low ^ delimiterPattern) + Bytes.LOW_BITS)
                    & ((low ^ quotePattern) + Bytes.LOW_BITS);
            groups[group] = Bytes.pack(~(ordinary | (word & excludeNonAscii)) & Bytes.HIGH_BITS);
        }
    }

    private int endField(int fields, int start, int end) {
        fieldStarts[fields] = start;
        fieldEnds[fields] = end;
        return keepsEmptyFields || end > start ? fields + 1 : fields;
    }

    private int endRow(int start, int fields, int end) {
        rowStarts[size] = start;
        rowEnds[size] = end;
        firstFields[++size] = fields;
        return fields;
    }

    @Override
    public Slice field(int row, int column) {
        Slice raw = super.field(row, column);
        if (!sawQuote || raw.isEmpty() || raw.byteAt(0) != quote) {
            return raw;
        }
        return isSimplyQuoted(raw.start(), raw.end()) ? raw.skip(1).truncate(raw.length() - 1) : unquote(raw);
    }

    @Override
    void gather(int column, int[] rows, int count, Slices out) {
        if (!sawQuote) {
            super.gather(column, rows, count, out);
            return;
        }
        out.borrow(bytes, count);
        for (int index = 0; index < count; index++) {
            int field = firstFields[rows[index]] + column;
            int start = fieldStarts[field];
            int end = fieldEnds[field];
            if (start == end || bytes[start] != quote) {
                out.set(index, start, end);
            } else if (isSimplyQuoted(start, end)) {
                out.set(index, start + 1, end - 1);
            } else {
                gatherCopies(column, rows, count, out);
                return;
            }
        }
    }

    private boolean isSimplyQuoted(int start, int end) {
        return Bytes.indexOf(bytes, start + 1, end, quote) == end - 1;
    }

    private Slice unquote(Slice raw) {
        unquoted.clear();
        int end = raw.end();
        int at = raw.start() + 1;
        while (true) {
            int next = Bytes.indexOf(bytes, at, end, quote);
            unquoted.append(bytes, at, next);
            if (next + 1 >= end || bytes[next + 1] != quote) {
                return unquoted.append(bytes, Math.min(next + 1, end), end);
            }
            unquoted.append(quote);
            at = next + 2;
        }
    }

    @Override
    boolean isBlank(int row) {
        int first = bytes[rowStarts[row]];
        if (first > ' ' && first != separators.firstByte() && rowStarts[row] < rowEnds[row]) {
            return false;
        }
        for (int field = firstFields[row]; field < firstFields[row + 1]; field++) {
            if (!isBlank(fieldStarts[field], fieldEnds[field])) {
                return false;
            }
        }
        return true;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing dialects for every field would cost more than writing it.
    boolean isVerbatimIn(Dialect.Delimited target, int row) {
        if (target != lastTarget) {
            lastTarget = target;
            isTargetDialect = soleDelimiter != Separators.NO_BYTE && dialect.equals(target);
        }
        return isTargetDialect
                && (!sawQuote || Bytes.indexOf(bytes, rowStarts[row], rowEnds[row], quote) == rowEnds[row]);
    }

    @Override
    boolean endsInsideQuotes() {
        return insideQuotes;
    }
}
