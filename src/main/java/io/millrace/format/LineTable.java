package io.millrace.format;

import io.millrace.core.Marks;
import io.millrace.core.Slices;

/** A table whose rows are lines, each cut into fields on its own. */
abstract class LineTable extends Table {
    private final Marks marks = new Marks(Lines::markBreaks);
    private int fields;

    /** Calls {@link #addField} for each field of the line. */
    abstract void cut(int start, int end);

    @Override
    public final int split(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        size = 0;
        fields = 0;
        int start = from;
        int[] places = marks.places();
        for (int window = from; window < to; window += Marks.WINDOW) {
            marks.mark(bytes, window, to);
            int count = marks.listAll();
            for (int mark = 0; mark < count; mark++) {
                // The LF of a CRLF has been passed.
                if (places[mark] >= start) {
                    addRow(start, places[mark]);
                    start = Lines.afterBreak(bytes, places[mark], to);
                    if (size == Slices.CAPACITY) {
                        return start;
                    }
                }
            }
        }
        if (start < to) {
            addRow(start, to);
        }
        return to;
    }

    private void addRow(int start, int end) {
        cut(start, end);
        rowStarts[size] = start;
        rowEnds[size] = end;
        firstFields[++size] = fields;
    }

    final void addField(int start, int end) {
        reserveFields(fields + 1);
        fieldStarts[fields] = start;
        fieldEnds[fields++] = end;
    }

    /** Takes back the fields of the line in hand. */
    final void dropFields() {
        fields = firstFields[size];
    }
}
