package io.millrace.format;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a job wants from each row. Nothing else is split or parsed, and a row that lacks any of it is a bad row.
 *
 * @param texts the columns of {@link Rows#text}
 * @param numbers the columns of {@link Rows#numbers}
 * @param wordRule set if the job reads only words, so that a line may be cut between any two
 */
public record Needs(
        List<Column> texts,
        List<Column> numbers,
        Use rows,
        @Nullable WordRule wordRule) implements Serializable {

    /** What becomes of {@link Rows#row}. */
    public enum Use {
        NONE,
        WHOLE,
        /** It is split again later, in the dialect of its input's first file. */
        FIELDS,
        /** As {@link #FIELDS}, but only to pick some, so a later file may have further columns. */
        SOME_FIELDS;

        boolean splitsAgain() {
            return this == FIELDS || this == SOME_FIELDS;
        }
    }

    public static Needs columns(List<Column> texts, List<Column> numbers) {
        boolean wholeRows = texts.contains(Column.WHOLE_ROW) || numbers.contains(Column.WHOLE_ROW);
        return new Needs(texts, numbers, wholeRows ? Use.WHOLE : Use.NONE, null);
    }

    public static Needs words(WordRule rule) {
        return new Needs(List.of(), List.of(), Use.NONE, rule);
    }

    public static Needs wholeRows() {
        return columns(List.of(), List.of()).and(Use.WHOLE);
    }

    public Needs and(Use use) {
        return new Needs(texts, numbers, use, wordRule);
    }

    /** Demands further columns, after those that the job itself reads. */
    public Needs andColumns(List<Column> columns) {
        return new Needs(Stream.concat(texts.stream(), columns.stream()).toList(), numbers, rows, wordRule);
    }
}
