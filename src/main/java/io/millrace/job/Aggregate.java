package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Layout;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/**
 * One result column of {@link Stats}.
 *
 * @param label the function as the result's header spells it
 * @param percent which percentile; zero for other functions
 */
public record Aggregate(Function function, String label, Column column, BigDecimal percent) implements Serializable {
    /** The number of rows. */
    public static final Aggregate ROWS = new Aggregate(Function.ROWS, "count", Column.WHOLE_ROW, BigDecimal.ZERO);

    /** What is computed. */
    public enum Function {
        ROWS,
        /** The values that are not missing. They need not be numbers. */
        COUNT,
        /** The different texts that are not empty. */
        DISTINCT,
        SUM,
        MEAN,
        MIN,
        MAX,
        /** The sample standard deviation. */
        STDDEV,
        /** Exact, and interpolated linearly. */
        PERCENTILE;

        public Aggregate of(Column column) {
            return new Aggregate(this, name().toLowerCase(Locale.ROOT), column, BigDecimal.ZERO);
        }

        boolean readsNumbers() {
            return this != ROWS && this != COUNT && this != DISTINCT;
        }
    }

    public Aggregate {
        if (percent.signum() < 0 || percent.compareTo(BigDecimal.valueOf(100)) > 0) {
            throw MillraceException.wrongCall(label + " is no percentile: they run from p0 to p100");
        }
    }

    public static Aggregate percentile(BigDecimal percent, Column column) {
        return new Aggregate(Function.PERCENTILE, "p" + percent.toPlainString(), column, percent);
    }

    public static Aggregate median(Column column) {
        return new Aggregate(Function.PERCENTILE, "median", column, BigDecimal.valueOf(50));
    }

    /** Reads a list of {@code count} and {@code FN:COL}. */
    public static List<Aggregate> parseList(String text) {
        return Column.splitList(text).stream().map(Aggregate::parse).toList();
    }

    private static Aggregate parse(String text) {
        String[] parts = text.split(":", 2);
        String name = parts[0].strip().toLowerCase(Locale.ROOT);
        if (parts.length == 1 && name.equals("count")) {
            return ROWS;
        }
        if (parts.length == 2 && name.matches("p[0-9]{1,3}(\\.[0-9]{1,18})?")) {
            return percentile(new BigDecimal(name.substring(1)), Column.parse(parts[1]));
        }
        return switch (parts.length == 2 ? name : "") {
            case "median" -> median(Column.parse(parts[1]));
            case "count", "distinct", "sum", "mean", "min", "max", "stddev" ->
                Function.valueOf(name.toUpperCase(Locale.ROOT)).of(Column.parse(parts[1]));
            default ->
                throw MillraceException.wrongCall("'" + text + "' is no aggregate: write count, or FN:COL where FN"
                        + " is count, sum, mean, min, max, stddev, median, pNN or distinct");
        };
    }

    /** Such as {@code sum_amount}, or {@code sum_2} without a header. */
    Text name(Layout lead) {
        if (function == Function.ROWS) {
            return Text.of(label);
        }
        Text of = lead.hasNames() ? lead.nameOf(column) : Text.of(column.toString());
        return Text.of(new ByteBuilder().append(Text.of(label + "_").slice()).append(of.slice()));
    }
}
