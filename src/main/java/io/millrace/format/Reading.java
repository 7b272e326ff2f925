package io.millrace.format;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one input is read: what the user said of its files, and what the job wants from them. */
public record Reading(ReadOptions options, Needs needs) implements Serializable {
    /** Every single column that a row must have. */
    public List<Column> columns() {
        return Stream.of(
                        needs.texts().stream(),
                        needs.numbers().stream(),
                        options.where().stream().map(Condition::column))
                .flatMap(columns -> columns)
                .filter(column -> !column.equals(Column.WHOLE_ROW))
                .toList();
    }

    public boolean splitsRows() {
        return needs.rows().splitsAgain() || !columns().isEmpty();
    }

    public boolean hasHeader() {
        return !(options.dialect() instanceof Dialect.AccessLog)
                && (options.header() || columns().stream().anyMatch(Column.Named.class::isInstance));
    }

    /** Set if the input is one stream of words, in which lines mean nothing. */
    public @Nullable WordRule wordRule() {
        return splitsRows() ? null : needs.wordRule();
    }

    /** Whether a file's layout depends on its first rows. */
    public boolean looksAtFirstRows(String fileName) {
        return splitsRows() || hasHeader() || options.skip() > 0 || quotesWholeRows(fileName);
    }

    /** Whether a row may span lines even though it is not split. */
    boolean quotesWholeRows(String fileName) {
        return needs.wordRule() == null
                && (options.quoting() == Quoting.ALWAYS || (options.quoting() != Quoting.NEVER && isCsv(fileName)));
    }

    /** Sees through the suffixes of compression and rotation. */
    public static boolean isCsv(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).matches("(?s).*\\.csv([.-][0-9-]+)?(\\.(gz|bz2|xz|zst))?");
    }
}
