package io.millrace.job;

import io.millrace.format.Column;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One key of a {@link Sort}. Text orders by its bytes, and missing numbers come last either way. */
public record SortKey(Column column, boolean numeric, boolean descending) implements Serializable {
    /** GNU sort's range of one field, such as {@code 2,2nr}. */
    private static final Pattern GNU_RANGE = Pattern.compile("(?<![^,])([0-9]+)([nr]*),\\1([nr]*)(?![^,])");

    private static final Pattern GNU_FIELD = Pattern.compile("([0-9]+)([nr]+)");
    private static final Pattern WITH_MODIFIERS = Pattern.compile("(.*?)((?::[nr]+)*)", Pattern.DOTALL);

    public static SortKey text(Column column) {
        return new SortKey(column, false, false);
    }

    public static SortKey number(Column column) {
        return new SortKey(column, true, false);
    }

    public SortKey reversed() {
        return new SortKey(column, numeric, !descending);
    }

    /** Reads a list of {@code COL[:n][:r]}. The two flags are for the keys that have no modifier of their own. */
    public static List<SortKey> parseList(String text, boolean numeric, boolean descending) {
        return Column.splitList(GNU_RANGE.matcher(text).replaceAll("$1$2$3")).stream()
                .map(key -> parse(key, numeric, descending))
                .toList();
    }

    private static SortKey parse(String text, boolean numeric, boolean descending) {
        Matcher key = GNU_FIELD.matcher(text);
        if (!key.matches()) {
            key = WITH_MODIFIERS.matcher(text);
            var unused = key.matches();
        }
        Column column = Column.parse(key.group(1));
        String modifiers = key.group(2);
        return modifiers.isEmpty()
                ? new SortKey(column, numeric, descending)
                : new SortKey(column, modifiers.contains("n"), modifiers.contains("r"));
    }
}
