package io.millrace.format;

import io.millrace.core.MillraceException;
import java.io.Serializable;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A column of a table: by its number from 1, by its name in the header, or the whole row. */
public sealed interface Column extends Serializable {
    Column WHOLE_ROW = new WholeRow();

    static Column of(int number) {
        return new Numbered(number);
    }

    static Column named(String name) {
        return new Named(name);
    }

    /** Digits are a number and anything else is a name, as is whatever stands in double quotes. */
    static Column parse(String text) {
        String trimmed = text.strip();
        if (trimmed.length() >= 2 && trimmed.startsWith("\"") && trimmed.endsWith("\"")) {
            return named(trimmed.substring(1, trimmed.length() - 1).replace("\"\"", "\""));
        }
        if (trimmed.isEmpty()) {
            throw MillraceException.wrongCall("a column needs a number or a name");
        }
        return trimmed.matches("-?[0-9]{1,9}") ? of(Integer.parseInt(trimmed)) : named(text);
    }

    static List<Column> parseList(String text) {
        return splitList(text).stream().map(Column::parse).toList();
    }

    /** Cuts a list at the commas outside double quotes. */
    static List<String> splitList(String text) {
        return Pattern.compile("(?:^|(?<=,))(?:\"[^\"]*\"|[^,])*+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** The column at a place, counted from 1. */
    record Numbered(int number) implements Column {
        public Numbered {
            if (number < 1) {
                throw MillraceException.wrongCall("column " + number + " does not exist: columns count from 1");
            }
        }

        @Override
        public String toString() {
            return Integer.toString(number);
        }
    }

    /** The column that the header calls so. */
    record Named(String name) implements Column {
        @Override
        public String toString() {
            return '"' + name + '"';
        }
    }

    /** The row as it was read. */
    record WholeRow() implements Column {
        @Override
        public String toString() {
            return "the row";
        }
    }
}
