package io.millrace.source.watch;

import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.Preamble;
import io.millrace.format.Reading;
import java.io.Serializable;

/**
 * The layout of an input's first file, which is that of the result too.
 *
 * @param place that of the file
 * @param fixed whether rows have been read for good under this layout
 */
record Lead(Layout layout, Text place, boolean fixed) implements Serializable {
    static final Lead NONE = new Lead(Layout.EMPTY, Text.EMPTY, false);

    /** Whether a file with this preamble comes before the lead's. */
    boolean follows(KnownFile file, Preamble preamble) {
        return !preamble.layout().isEmpty() && (layout.isEmpty() || file.place().compareTo(place) < 0);
    }

    /** Rows that are kept have been rewritten to match a fixed lead, and its header has given numbers their meaning. */
    boolean mayBecome(Layout other, Reading reading) {
        return !fixed
                || layout.equals(other)
                || (reading.needs().rows() == Needs.Use.NONE
                        && (layout.names().equals(other.names())
                                || reading.columns().stream().allMatch(Column.Named.class::isInstance)));
    }
}
