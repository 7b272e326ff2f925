package io.millrace.format;

import io.millrace.core.Slices;

/** A table whose rows are lines, each cut into fields on its own. */
abstract class LineTable extends Table {
    private int fields;

    /** Calls {@link #addField} for each field of the line. */
    abstract void cut(int start, int end);

    @Override
    public final int split(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        size = 0;
        fields = 0;
        int start = from;
        while (start < to && size < Slices.CAPACITY) {
            int end = Lines.endOfText(bytes, start, to);
            cut(start, end);
            rowStarts[size] = start;
            rowEnds[size] = end;
            firstFields[++size] = fields;
            start = Lines.afterBreak(bytes, end, to);
        }
        return start;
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
