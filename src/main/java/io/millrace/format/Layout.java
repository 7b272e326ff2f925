package io.millrace.format;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import java.io.Serializable;
import java.util.List;

/**
 * What a file's first rows say about all of them. The layout of an input's first file, its <i>lead</i>, is that of the
 * result too.
 *
 * @param split whether rows are split into fields, or the dialect only says where they end
 * @param names the columns' names, or none
 * @param headerRow the header as it was read, or nothing
 * @param width the number of fields in the header, or else in the first row
 * @param mostFields a row with more is a bad row
 * @param rowRules where a row ends as long as it is not split
 */
public record Layout(
        Dialect dialect,
        boolean split,
        List<Text> names,
        Text headerRow,
        int width,
        int mostFields,
        Dialect.Delimited rowRules)
        implements Serializable {
    /** The layout of a file, or a whole input, that has no rows. */
    public static final Layout EMPTY =
            new Layout(Dialect.Delimited.LINES, false, List.of(), Text.EMPTY, 0, Integer.MAX_VALUE);

    /** Lines that are not split. */
    public static final Layout LINES =
            new Layout(Dialect.Delimited.LINES, false, List.of(), Text.EMPTY, 1, Integer.MAX_VALUE);

    /** A layout whose rows end where its dialect says. */
    public Layout(Dialect dialect, boolean split, List<Text> names, Text headerRow, int width, int mostFields) {
        this(dialect, split, names, headerRow, width, mostFields, dialect.rowRules());
    }

    public boolean isEmpty() {
        return width == 0;
    }

    public boolean hasNames() {
        return !names.isEmpty();
    }

    /** The index from 0 of a column other than the whole row. */
    public int indexOf(Column column) {
        int index = Names.indexOf(names, column);
        if (hasNames() && index >= names.size()) {
            throw MillraceException.wrongCall("there is no column " + column + "; " + Names.list(names));
        }
        return index;
    }

    /** What the header calls a column; nothing if there is no header. */
    public Text nameOf(Column column) {
        if (column.equals(Column.WHOLE_ROW)) {
            return headerRow;
        }
        return hasNames() ? names.get(indexOf(column)) : Text.EMPTY;
    }

    public List<Text> namesOf(List<Column> columns) {
        return columns.stream().map(this::nameOf).toList();
    }

    /** The character between fields, or {@link Delimiter#NONE} if there is none such. */
    public Delimiter delimiter() {
        return split
                        && dialect instanceof Dialect.Delimited delimited
                        && delimited.delimiter().isCharacter()
                ? delimited.delimiter()
                : Delimiter.NONE;
    }
}
