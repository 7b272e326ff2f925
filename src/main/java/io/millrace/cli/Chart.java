package io.millrace.cli;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Messages;
import io.millrace.format.Needs;
import io.millrace.format.NumberStyle;
import io.millrace.format.PreambleReader;
import io.millrace.format.ReadOptions;
import io.millrace.format.Reading;
import io.millrace.format.Table;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Help.Ansi;

/**
 * Lays out the rows of a result in columns, with a bar for the last number of each.
 *
 * @param options how the result spells fields and numbers, as far as the user has said
 * @param columns the width to fill
 */
record Chart(ReadOptions options, int columns, Ansi style) {
    private static final String GAP = "  ";
    private static final int WIDEST_LABEL = 32;
    private static final int SHORTEST_BAR = 10;
    private static final int LONGEST_BAR = 60;
    private static final String EIGHTHS = "▏▎▍▌▋▊▉█";

    /** A line for each row of the text. */
    List<String> lines(Text result) {
        List<List<String>> rows = split(result.slice());
        List<Column> layout = IntStream.range(
                        0, rows.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(index -> Column.of(rows, index, options.numbers()))
                .toList();
        int taken =
                layout.stream().mapToInt(column -> column.width + GAP.length()).sum();
        int room = Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, columns - 1 - taken));
        BigDecimal largest = rows.stream()
                .flatMap(row -> valueOf(row).stream())
                .map(BigDecimal::abs)
                .reduce(BigDecimal.ZERO, BigDecimal::max);
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int index = 0; index < row.size(); index++) {
                line.append(layout.get(index).fit(row.get(index))).append(GAP);
            }
            valueOf(row).ifPresent(value -> line.append(bar(value, largest, room)));
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private List<List<String>> split(Slice text) {
        // A result's delimiter is never blanks, and its commas never group digits: the rules of a CSV file.
        Reading reading = new Reading(options, Needs.wholeRows().and(Needs.Use.FIELDS));
        Table table = PreambleReader.read("result.csv", text, 0, reading)
                .layout()
                .dialect()
                .newTable();
        List<List<String>> rows = new ArrayList<>();
        for (int at = text.start(); at < text.end(); ) {
            at = table.split(text.bytes(), at, text.end());
            for (int row = 0; row < table.size(); row++) {
                rows.add(table.fields(row).stream()
                        .map(field -> Messages.escape(field.toString()))
                        .toList());
            }
        }
        return rows;
    }

    private Optional<BigDecimal> valueOf(List<String> row) {
        return row.isEmpty() ? Optional.empty() : options.numbers().parse(row.get(row.size() - 1));
    }

    /** A negative number gets a shaded bar, which tells it apart without colour. */
    private String bar(BigDecimal value, BigDecimal largest, int room) {
        if (value.signum() == 0) {
            return "";
        }
        double share = value.abs().divide(largest, MathContext.DECIMAL64).doubleValue();
        int beyondFirstEighth = Math.max(0, (int) Math.round(share * room * 8) - 1);
        String bar = value.signum() < 0
                ? "░".repeat(beyondFirstEighth / 8 + 1)
                : "█".repeat(beyondFirstEighth / 8) + EIGHTHS.charAt(beyondFirstEighth % 8);
        return style.string("@|cyan " + bar + "|@");
    }

    /** Numbers stand to the right and are never cut short. */
    private record Column(int width, boolean numeric) {
        static Column of(List<List<String>> rows, int index, NumberStyle numbers) {
            List<String> cells = rows.stream()
                    .filter(row -> index < row.size())
                    .map(row -> row.get(index))
                    .toList();
            // The first of several cells may be a name.
            boolean numeric = cells.stream()
                    .skip(cells.size() > 1 ? 1 : 0)
                    .allMatch(cell -> cell.isEmpty() || numbers.parse(cell).isPresent());
            int width = cells.stream().mapToInt(Column::widthOf).max().orElse(0);
            return new Column(numeric ? width : Math.min(width, WIDEST_LABEL), numeric);
        }

        String fit(String cell) {
            String shown = cell;
            for (int kept = width - 1; widthOf(shown) > width; kept--) {
                shown = new String(cell.codePoints().toArray(), 0, Math.min(kept, lengthOf(cell))) + "…";
            }
            String padding = " ".repeat(width - widthOf(shown));
            return numeric ? padding + shown : shown + padding;
        }

        private static int lengthOf(String text) {
            return text.codePointCount(0, text.length());
        }

        /** East Asian characters take two places. The bars are masked since picocli reads markup between them. */
        private static int widthOf(String text) {
            return Ansi.OFF.text(text.replace('|', '!')).getCJKAdjustedLength();
        }
    }
}
