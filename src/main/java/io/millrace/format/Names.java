package io.millrace.format;

import static java.util.stream.Collectors.joining;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds columns among the names of a header. */
final class Names {
    static final int ABSENT = -1;

    private static final int MOST_LISTED = 50;

    private Names() {}

    /** The index from 0, or an error that lists the real names. */
    static int indexOf(List<Text> names, Column column) {
        if (column instanceof Column.Numbered numbered) {
            return numbered.number() - 1;
        }
        return indexOf(names, Text.of(((Column.Named) column).name()));
    }

    static int indexOf(List<Text> names, Text name) {
        int index = find(names, name);
        if (index == ABSENT) {
            throw MillraceException.wrongCall("no column is named \"" + name + "\"; " + list(names));
        }
        return index;
    }

    /** The index from 0, or {@link #ABSENT}. An ambiguous name is an error. */
    static int find(List<Text> names, Text name) {
        int[] matches = matches(names, name);
        if (matches.length > 1) {
            throw MillraceException.wrongCall(
                    "the column name \"" + name + "\" is ambiguous, so give its number; " + list(names));
        }
        return matches.length == 0 ? ABSENT : matches[0];
    }

    /** The exact matches or, failing any, those that differ only in case and surrounding blanks. */
    static int[] matches(List<Text> names, Text name) {
        int[] exact = IntStream.range(0, names.size())
                .filter(index -> names.get(index).equals(name))
                .toArray();
        return exact.length > 0
                ? exact
                : IntStream.range(0, names.size())
                        .filter(index -> areAlike(names.get(index), name))
                        .toArray();
    }

    static boolean areAlike(Text one, Text other) {
        return loosely(one).equals(loosely(other));
    }

    static String list(List<Text> names) {
        String listed = IntStream.range(0, Math.min(names.size(), MOST_LISTED))
                .mapToObj(index -> names.get(index).length() == 0
                        ? Integer.toString(index + 1)
                        : Messages.excerpt(names.get(index).slice()))
                .collect(joining(", "));
        return "the columns are " + listed + (names.size() > MOST_LISTED ? ", …" : "");
    }

    private static String loosely(Text name) {
        return name.toString().strip().toLowerCase(Locale.ROOT);
    }
}
