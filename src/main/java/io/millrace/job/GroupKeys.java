package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.TextKeys;
import io.millrace.format.RowWriter;
import io.millrace.format.Rows;

/** Makes one key of a job's first few text columns, such that keys order column by column. The last is left as it is. */
final class GroupKeys {
    private final int columns;
    private final Slices keys = new Slices();
    private final ByteBuilder field = new ByteBuilder();
    private final Slice rest = new Slice();

    GroupKeys(int columns) {
        this.columns = columns;
    }

    /** Valid as long as the rows are. */
    Slices of(Rows rows) {
        if (columns <= 1) {
            return columns == 0 ? keys.empties(rows.size()) : rows.text(0);
        }
        ByteBuilder bytes = keys.build();
        for (int index = 0; index < rows.size(); index++) {
            for (int column = 0; column < columns - 1; column++) {
                TextKeys.append(rows.text(column).get(index), bytes);
            }
            bytes.append(rows.text(columns - 1).get(index));
            keys.endValue();
        }
        return keys;
    }

    /** Writes a key's columns as fields. */
    RowWriter write(Slice key, RowWriter out) {
        rest.set(key);
        for (int column = 0; column < columns; column++) {
            out.field(take(column));
        }
        return out;
    }

    boolean hasEmptyColumn(Slice key) {
        rest.set(key);
        for (int column = 0; column < columns; column++) {
            if (take(column).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private Slice take(int column) {
        return column < columns - 1 ? TextKeys.take(rest, field) : rest;
    }
}
