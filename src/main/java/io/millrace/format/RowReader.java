package io.millrace.format;

import io.millrace.core.Decimals;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Turns blocks of one layout into batches of good rows: splits them, checks their shape, filters, and reads numbers. */
public final class RowReader {
    public static final Fault OPEN_QUOTE =
            new Fault("a quote opens here and never closes", "--no-quotes reads quotes as text");

    private final Layout layout;
    private final Needs needs;
    private final int maxRowSize;
    private final boolean wordsOnly;
    private final boolean skipsBlankRows;
    private final int fewestFields;
    private final int mostFields;
    private final boolean checksRewriting;
    private final Table table;
    private final Alignment alignment;
    private final Selection selection;
    private final List<FieldCheck> checks;
    private final int[] checkedColumns;
    private final int[] numberColumns;
    private final NumberReader numberReader;

    private final Slices fields = new Slices();
    private final Decimals checkedNumbers = new Decimals(Slices.CAPACITY);
    private final boolean[] bad = new boolean[Slices.CAPACITY];
    private long rowsRead;

    /** Fails if the file lacks a column that is needed. */
    public RowReader(Reading reading, Layout layout, Layout lead) {
        this.layout = layout;
        needs = reading.needs();
        maxRowSize = reading.options().maxRowSize();
        wordsOnly = reading.wordRule() != null;
        alignment = new Alignment(layout, lead, reading);
        boolean split = reading.splitsRows() || alignment.rewrites();
        skipsBlankRows = split || !needs.numbers().isEmpty();
        checksRewriting = alignment.rewrites() && needs.rows().splitsAgain();
        int lastNeeded =
                reading.columns().stream().mapToInt(this::indexOf).max().orElse(0);
        fewestFields = split ? lastNeeded + 1 : 0;
        mostFields = split ? layout.mostFields() : Integer.MAX_VALUE;
        table = wordsOnly ? new UnsplitTable() : (split ? layout.dialect() : layout.rowRules()).newTable();
        checks = FieldCheck.of(reading.options().where(), reading.options().numbers());
        checkedColumns = indicesOf(checks.stream().map(FieldCheck::column).toList());
        numberColumns = indicesOf(needs.numbers());
        numberReader = new NumberReader(reading.options().numbers());
        selection = new Selection(
                table,
                alignment,
                indicesOf(needs.texts()),
                numberColumns.length,
                reading.options().numbers());
    }

    private int[] indicesOf(List<Column> columns) {
        return columns.stream().mapToInt(this::indexOf).toArray();
    }

    private int indexOf(Column column) {
        return column.equals(Column.WHOLE_ROW) ? Selection.WHOLE_ROW : alignment.indexOf(column);
    }

    public static Fault tooLong(String what, int maxRowSize) {
        return new Fault("the " + what + " is longer than " + maxRowSize + " bytes", "--max-row-size raises the limit");
    }

    /** Reads a block of whole rows, reports the bad ones in their order, and returns the counts. */
    public Tally read(Slice block, Origin origin, Consumer<Rows> job, Consumer<BadRow> badRows) {
        selection.startBlock(block, origin);
        selection.filtered = 0;
        rowsRead = 0;
        long badCount = 0;
        for (int at = block.start(); at < block.end(); ) {
            at = table.split(block.bytes(), at, block.end());
            selectWellFormed();
            for (int index = 0; index < checks.size(); index++) {
                filter(checks.get(index), checkedColumns[index]);
            }
            readNumbers();
            if (selection.size > 0) {
                job.accept(selection);
            }
            badCount += selection.badRows.size();
            selection.badRows.sort(Comparator.comparingInt(BadRow::index));
            selection.badRows.forEach(badRows);
            selection.badRows.clear();
        }
        long read = wordsOnly ? Lines.count(block.bytes(), block.start(), block.end()) : rowsRead;
        return new Tally(read, selection.filtered, numberReader.takeMissingCount(), badCount, 0);
    }

    private void selectWellFormed() {
        selection.startBatch();
        int whole = table.endsInsideQuotes() ? table.size - 1 : table.size;
        int[] rows = selection.rows;
        int kept = 0;
        for (int row = 0; row < whole; row++) {
            if (skipsBlankRows && table.isBlank(row)) {
                continue;
            }
            int width = table.width(row);
            if (table.rowEnds[row] - table.rowStarts[row] > maxRowSize && !wordsOnly) {
                selection.rejectRow(row, tooLong("row", maxRowSize), false);
            } else if (width < fewestFields || width > mostFields || (checksRewriting && !survivesRewriting(row))) {
                selection.rejectRow(row, explainShape(width), true);
            } else {
                rows[kept++] = row;
            }
        }
        if (whole < table.size) {
            selection.rejectRow(whole, OPEN_QUOTE, false);
        }
        selection.size = kept;
        rowsRead += kept + selection.badRows.size();
    }

    private boolean survivesRewriting(int row) {
        return alignment.survivesRewriting(table, row);
    }

    private Fault explainShape(int width) {
        String has = "the row has " + width + (width == 1 ? " field" : " fields");
        if (width < fewestFields) {
            String cause = has + ", so no column " + fewestFields + " (delimiter: " + layout.dialect() + ")";
            return new Fault(Objects.requireNonNullElse(table.whyShort(), cause), "");
        }
        if (width > mostFields) {
            return layout.hasNames()
                    ? new Fault(
                            has + ", but the header has " + mostFields,
                            "--skip passes over a title, and -t names another delimiter")
                    : new Fault(has + ", but the first rows have " + mostFields, "with -t, rows may differ in width");
        }
        return new Fault("the first file's dialect cannot hold this row's fields", "name a quoted CSV file first");
    }

    private void filter(FieldCheck check, int column) {
        selection.gather(column, fields);
        if (check.isNumeric()) {
            readNumbers(check.column(), checkedNumbers);
        }
        int[] rows = selection.rows;
        int kept = 0;
        int badCount = 0;
        for (int index = 0; index < selection.size; index++) {
            rows[kept] = rows[index];
            if (bad[index]) {
                bad[index] = false;
                badCount++;
            } else {
                kept += (check.isNumeric() ? check.accepts(checkedNumbers, index) : check.accepts(fields.get(index)))
                        ? 1
                        : 0;
            }
        }
        selection.filtered += selection.size - kept - badCount;
        selection.size = kept;
    }

    private void readNumbers() {
        boolean anyBad = false;
        for (int index = 0; index < numberColumns.length; index++) {
            selection.gather(numberColumns[index], fields);
            if (numberColumns[index] == Selection.WHOLE_ROW
                    && layout.dialect().rowRules().quoted()) {
                fields.strip('"');
            }
            anyBad |= readNumbers(needs.numbers().get(index), selection.numbers[index]);
        }
        if (anyBad) {
            selection.drop(bad);
        }
    }

    /** Reads the gathered fields, and marks and rejects the rows of those that are no numbers. */
    private boolean readNumbers(Column column, Decimals out) {
        boolean anyBad = false;
        for (int index = 0; (index = numberReader.read(fields, index, out)) < fields.size(); index++) {
            if (!bad[index]) {
                selection.reject(index, numberReader.explain(fields.get(index), column));
            }
            bad[index] = true;
            anyBad = true;
        }
        return anyBad;
    }
}
