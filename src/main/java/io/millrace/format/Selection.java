package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.Text;
import io.millrace.core.TextKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The rows of a table that are still in play, as {@link RowReader} narrows them down and a job then sees them. */
final class Selection implements Rows {
    static final int WHOLE_ROW = -1;

    final int[] rows = new int[Slices.CAPACITY];
    final Decimals[] numbers;
    final List<BadRow> badRows = new ArrayList<>();
    int size;
    long filtered;

    private final Table table;
    private final Alignment alignment;
    private final MissingWords missingWords;
    private final int[] textColumns;
    private final Slices[] texts;
    private final boolean[] gathered;
    private final ByteBuilder place = new ByteBuilder();
    private long offsetOfArray;

    Selection(Table table, Alignment alignment, int[] textColumns, int numberColumns, NumberStyle style) {
        missingWords = new MissingWords(style);
        this.table = table;
        this.alignment = alignment;
        this.textColumns = textColumns;
        texts = Stream.generate(Slices::new).limit(textColumns.length).toArray(Slices[]::new);
        gathered = new boolean[textColumns.length];
        numbers = Stream.generate(() -> new Decimals(Slices.CAPACITY))
                .limit(numberColumns)
                .toArray(Decimals[]::new);
    }

    void startBlock(Slice block, Origin origin) {
        TextKeys.append(origin.place().slice(), place.clear());
        offsetOfArray = origin.offset() - block.start();
    }

    void startBatch() {
        Arrays.fill(gathered, false);
        size = 0;
    }

    Slices gather(int column, Slices out) {
        if (column != WHOLE_ROW) {
            table.gather(column, rows, size, out);
        } else if (alignment.rewrites()) {
            ByteBuilder copies = out.build();
            for (int index = 0; index < size; index++) {
                copies.append(row(index));
                out.endValue();
            }
        } else {
            out.borrow(table.bytes, size);
            for (int index = 0; index < size; index++) {
                out.set(index, table.rowStarts[rows[index]], table.rowEnds[rows[index]]);
            }
        }
        return out;
    }

    /** Drops the marked rows, with the numbers read from them, and clears the marks. */
    void drop(boolean[] marked) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (!marked[index]) {
                for (Decimals column : numbers) {
                    column.set(kept, column, index);
                }
                rows[kept++] = rows[index];
            }
            marked[index] = false;
        }
        size = kept;
    }

    void rejectRow(int row, Fault fault, boolean skippable) {
        badRows.add(new BadRow(table.rowStarts[row], Text.of(table.row(row)), fault, skippable));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Slices text(int column) {
        if (!gathered[column]) {
            gather(textColumns[column], texts[column]);
            gathered[column] = true;
        }
        return texts[column];
    }

    @Override
    public Decimals numbers(int column) {
        return numbers[column];
    }

    @Override
    public boolean isMissing(Slice text) {
        return missingWords.contains(text);
    }

    @Override
    public Slice row(int index) {
        return alignment.rewrites() ? alignment.rewrite(table, rows[index]) : table.row(rows[index]);
    }

    @Override
    public ByteBuilder appendPosition(int index, ByteBuilder out) {
        return out.append(place).appendBigEndian(offsetOfArray + table.rowStarts[rows[index]], OFFSET_BYTES);
    }

    @Override
    public void reject(int index, Fault fault) {
        rejectRow(rows[index], fault, true);
    }

    @Override
    public void refuse(int index, int offset, Fault fault) {
        Slice rest = table.row(rows[index]).skip(offset);
        badRows.add(new BadRow(rest.start(), Text.of(rest), fault, false));
    }

    @Override
    public void countFiltered(int count) {
        filtered += count;
    }
}
