package io.millrace.format;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to write result rows.
 *
 * @param delimiter null for that of the input's first file
 * @param select the columns to write, or none for all
 * @param header whether to write a header if the input has one
 * @param quoted whether CSV's quoting applies even if it does not to the input
 */
public record WriteOptions(@Nullable Delimiter delimiter, List<Column> select, boolean header, boolean quoted)
        implements Serializable {
    public static final WriteOptions DEFAULT = new WriteOptions(null, List.of(), true);

    public WriteOptions(@Nullable Delimiter delimiter, List<Column> select, boolean header) {
        this(delimiter, select, header, false);
    }

    /** Whether rows that a job keeps whole must be split after all. */
    public boolean reshapesRows() {
        return delimiter != null || !select.isEmpty();
    }
}
