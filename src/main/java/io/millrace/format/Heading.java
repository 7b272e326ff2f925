package io.millrace.format;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The columns of a result.
 *
 * @param lead the layout of the first file
 * @param names one for each column, empty where the input has no header to take it from
 * @param shown whether the input has a header, so that the result gets one
 */
public record Heading(Layout lead, Kind kind, List<Text> names, boolean shown) {
    /** Where a result's fields come from. */
    public enum Kind {
        /** Rows as they were read. */
        ROWS,
        /** The fields of input rows among others, so some rows may be wider than the heading. */
        EXTENDED_ROWS,
        BUILT
    }

    public static Heading ofRows(Layout lead) {
        return new Heading(lead, Kind.ROWS, namesOfAll(lead), lead.hasNames());
    }

    public static Heading built(Layout lead, List<Text> inputNames, String... ownNames) {
        List<Text> names = Stream.concat(
                        inputNames.stream(), Stream.of(ownNames).map(Text::of))
                .toList();
        return new Heading(lead, Kind.BUILT, names, lead.hasNames());
    }

    /** A name, perhaps an empty one, for each of a layout's columns. */
    public static List<Text> namesOfAll(Layout layout) {
        return layout.hasNames() ? layout.names() : Collections.nCopies(layout.width(), Text.EMPTY);
    }

    public boolean has(Column.Named column) {
        return Names.matches(names, Text.of(column.name())).length > 0;
    }

    int indexOf(Column column) {
        int index = Names.indexOf(names, column);
        if (index >= names.size() && (shown || kind == Kind.BUILT)) {
            throw MillraceException.wrongCall("the result has no column " + column + "; " + Names.list(names));
        }
        return index;
    }
}
