package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Bytes;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A batch of rows split into fields. It holds only offsets into the caller's array, and each split replaces the last.
 * A slice that it returns is valid until the next call.
 */
public abstract class Table {
    byte[] bytes = Bytes.allocate(0);
    int size;
    final int[] rowStarts = new int[Slices.CAPACITY];
    final int[] rowEnds = new int[Slices.CAPACITY];

    /** The fields of row r have the indices from {@code firstFields[r]} up to {@code firstFields[r + 1]}. */
    final int[] firstFields = new int[Slices.CAPACITY + 1];

    int[] fieldStarts = new int[256];
    int[] fieldEnds = new int[256];

    private final Slice view = new Slice();

    Table() {}

    /** Splits up to {@link Slices#CAPACITY} rows, and returns where the next one starts. */
    public abstract int split(byte[] bytes, int from, int to);

    /** Splits one row, which has no line break at its end, as row 0. */
    public final Table splitRow(Slice row) {
        split(row.bytes(), row.start(), row.end());
        if (size == 0) {
            rowStarts[0] = row.start();
            rowEnds[0] = row.start();
            firstFields[++size] = 0;
        }
        return this;
    }

    public final int size() {
        return size;
    }

    public final Slice row(int row) {
        return view.set(bytes, rowStarts[row], rowEnds[row]);
    }

    public final int width(int row) {
        return firstFields[row + 1] - firstFields[row];
    }

    /** A field's value, without its quoting. A field that the row lacks is empty. */
    public Slice field(int row, int column) {
        return column < width(row) ? rawFields(row, column, column + 1) : view.set(bytes, 0, 0);
    }

    /** Some adjacent fields as they were written, with what stands between them. */
    final Slice rawFields(int row, int from, int to) {
        return view.set(bytes, fieldStarts[firstFields[row] + from], fieldEnds[firstFields[row] + to - 1]);
    }

    public final List<Text> fields(int row) {
        return IntStream.range(0, width(row))
                .mapToObj(column -> Text.of(field(row, column)))
                .toList();
    }

    /** Gathers one field from each of the first {@code count} of the given rows, all of which have it. */
    void gather(int column, int[] rows, int count, Slices out) {
        out.borrow(bytes, count);
        for (int index = 0; index < count; index++) {
            int field = firstFields[rows[index]] + column;
            out.set(index, fieldStarts[field], fieldEnds[field]);
        }
    }

    /** As {@link #gather}, for values that do not stand in the array as they are. */
    final void gatherCopies(int column, int[] rows, int count, Slices out) {
        ByteBuilder copies = out.build();
        for (int index = 0; index < count; index++) {
            copies.append(field(rows[index], column));
            out.endValue();
        }
    }

    /** Whether the row holds nothing but blanks and delimiters. */
    boolean isBlank(int row) {
        return isBlank(rowStarts[row], rowEnds[row]);
    }

    final boolean isBlank(int start, int end) {
        int at = start;
        while (at < end && Separators.isBlank(bytes[at])) {
            at++;
        }
        return at == end;
    }

    /** Whether writing a row's fields in a dialect would give just the bytes that were read. */
    boolean isVerbatimIn(Dialect.Delimited target, int row) {
        return false;
    }

    /** Whether the last row ran to the end of the bytes inside a quoted field. */
    boolean endsInsideQuotes() {
        return false;
    }

    /** Why a row with too few fields has them, if the dialect knows better than the count. */
    @Nullable
    String whyShort() {
        return null;
    }

    final void reserveFields(int count) {
        if (count > fieldStarts.length) {
            fieldStarts = Arrays.copyOf(fieldStarts, 2 * count);
            fieldEnds = Arrays.copyOf(fieldEnds, 2 * count);
        }
    }
}
