package io.millrace.format;

import io.millrace.core.Marks;
import io.millrace.core.Slices;

/** A table whose rows are lines, each cut into fields on its own. */
abstract class LineTable extends Table {
    private final Marks marks = new Marks();
    private final int[] places = new int[Marks.WINDOW + Marks.STRIDE];
    private int fields;

    /** Calls {@link #addField} for each field of the line. */
    abstract void cut(int start, int end);

    @Override
    public final int split(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        size = 0;
        fields = 0;
        int start = from;
        for (int window = from; window < to; window += Marks.WINDOW) {
            int length = Math.min(Marks.WINDOW, to - window);
            Lines.markBreaks(bytes, window, Marks.groupsIn(length), marks.groups());
            int count = marks.listAll(window, length, places);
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
