package io.millrace.format;

import io.millrace.core.MillraceException;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a file's rows divide into fields. */
public sealed interface Dialect extends Serializable {
    /** A new table, which splits rows of this dialect. */
    Table newTable();

    /** The rules for where a row ends: only quoting can make it anything but a line. */
    default Delimited rowRules() {
        return Delimited.LINES;
    }

    /** Fields between delimiters, with RFC 4180's quoting or without any. */
    record Delimited(Delimiter delimiter, boolean quoted) implements Dialect {
        /** A row is a line, and has one field. */
        public static final Delimited LINES = new Delimited(Delimiter.NONE, false);

        @Override
        public Table newTable() {
            return new DelimitedTable(this);
        }

        @Override
        public Delimited rowRules() {
            return quoted ? this : LINES;
        }

        @Override
        public String toString() {
            return delimiter.toString();
        }
    }

    /** Fields at fixed positions. */
    record Fixed(List<Span> spans) implements Dialect {
        /** Reads a list such as {@code 16-19,88-92,93,100-}. */
        public static Fixed parse(String text) {
            return new Fixed(Column.splitList(text).stream().map(Span::parse).toList());
        }

        @Override
        public Table newTable() {
            return new FixedTable(spans);
        }

        @Override
        public String toString() {
            return "fixed " + spans;
        }
    }

    /** The characters from {@code first} to {@code last}, both included and counted from 1. */
    record Span(int first, int last) implements Serializable {
        private static final Pattern SYNTAX = Pattern.compile("([0-9]{1,9})(-([0-9]{1,9})?)?");

        public Span {
            if (first < 1 || last < first) {
                throw MillraceException.wrongCall(first + "-" + last + " is no range of positions: they count from 1");
            }
        }

        static Span parse(String text) {
            Matcher span = SYNTAX.matcher(text.strip());
            if (!span.matches()) {
                throw MillraceException.wrongCall("'" + text + "' is no range of positions such as 16-19");
            }
            int first = Integer.parseInt(span.group(1));
            if (span.group(2) == null) {
                return new Span(first, first);
            }
            return new Span(first, span.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(span.group(3)));
        }

        @Override
        public String toString() {
            return first + "-" + (last == Integer.MAX_VALUE ? "" : last);
        }
    }

    /** Apache's Common and Combined log formats. */
    record AccessLog() implements Dialect {
        @Override
        public Table newTable() {
            return new AccessLogTable();
        }

        @Override
        public String toString() {
            return "access log";
        }
    }
}
