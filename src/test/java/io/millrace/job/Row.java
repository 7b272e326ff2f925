package io.millrace.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row as the oracles see it. Columns count from 1.
 *
 * @param text as it stands in the input, or null if a job built it
 */
record Row(List<String> fields, String text) {
    static final Set<String> MISSING = Set.of("", "NA", "n/a", "Null", "NaN", "\\N", "-");

    static final Comparator<String> BY_BYTES =
            (left, right) -> Arrays.compareUnsigned(left.getBytes(UTF_8), right.getBytes(UTF_8));
    static final Comparator<Row> BY_TEXT = Comparator.comparing(Row::text, BY_BYTES);
    static final Comparator<List<String>> BY_COLUMNS =
            (left, right) -> Arrays.compare(left.toArray(String[]::new), right.toArray(String[]::new), BY_BYTES);

    /** Builds a row of values, and of lists of them. */
    static Row of(Object... values) {
        return new Row(
                Stream.of(values)
                        .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
                        .map(Object::toString)
                        .toList(),
                null);
    }

    /** The rows of each key in input order, and the keys in their own. */
    static Map<List<String>, List<Row>> group(List<Row> rows, List<Integer> columns) {
        return rows.stream()
                .collect(Collectors.groupingBy(
                        row -> row.fields(columns), () -> new TreeMap<>(BY_COLUMNS), Collectors.toList()));
    }

    /** Missing numbers come last in either direction. */
    static Comparator<Row> byNumber(int column, boolean descending) {
        Comparator<BigDecimal> order = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
        return Comparator.comparing(row -> row.number(column), Comparator.nullsLast(order));
    }

    /** The first of some sorted values and, with {@code ties}, all that equal the last of those. */
    static <T> List<T> first(List<T> sorted, int count, boolean ties, Comparator<T> rank) {
        int end = Math.min(count, sorted.size());
        while (ties && end > 0 && end < sorted.size() && rank.compare(sorted.get(end - 1), sorted.get(end)) == 0) {
            end++;
        }
        return sorted.subList(0, end);
    }

    /** Column 0 is the whole row. */
    String field(int column) {
        return column == 0 ? text : fields.get(column - 1);
    }

    List<String> fields(List<Integer> columns) {
        return columns.stream().map(this::field).toList();
    }

    /** Null if it is missing. */
    BigDecimal number(int column) {
        String number = field(column).strip();
        return MISSING.contains(number) ? null : new BigDecimal(number);
    }
}
