package io.millrace.cli;

import io.millrace.format.Column;
import java.util.List;

/** The value of a {@code COLS} option. */
record Columns(List<Column> list) {
    /** The columns of an option that may be repeated, or the fallback if it was not given. */
    static List<Column> of(List<Columns> values, Column... fallback) {
        return values.isEmpty()
                ? List.of(fallback)
                : values.stream().flatMap(value -> value.list.stream()).toList();
    }
}
