package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Holds the fields of one result row until it is complete, then tests it and picks its columns. */
final class Projection {
    private final int[] selected;
    private final List<FieldCheck> checks;
    private final int[] checkedColumns;
    private final NumberReader numberReader;
    private final boolean skipsBadRows;

    private final ByteBuilder bytes = new ByteBuilder();
    private final Slice view = new Slice();
    private final Decimals number = new Decimals(1);
    private int[] ends = new int[16];
    private int width;
    private long filtered;
    private long bad;

    Projection(Writing writing, Heading heading) {
        selected =
                writing.options().select().stream().mapToInt(heading::indexOf).toArray();
        checks = FieldCheck.of(writing.where(), writing.input().numbers());
        checkedColumns = checks.stream()
                .map(FieldCheck::column)
                .mapToInt(heading::indexOf)
                .toArray();
        numberReader = new NumberReader(writing.input().numbers());
        skipsBadRows = writing.skipsBadRows();
    }

    void add(Slice field) {
        if (++width == ends.length) {
            ends = Arrays.copyOf(ends, 2 * width);
        }
        ends[width] = bytes.append(field).end();
    }

    /** Ends the row, and hands on its chosen fields if it passes. */
    boolean endRow(boolean tested, Consumer<Slice> out) {
        boolean passes = !tested || passes();
        for (int index = 0; passes && index < (selected.length == 0 ? width : selected.length); index++) {
            out.accept(field(selected.length == 0 ? index : selected[index]));
        }
        bytes.clear();
        width = 0;
        return passes;
    }

    Tally takeTally() {
        Tally tally = new Tally(0, filtered, numberReader.takeMissingCount(), bad, 0);
        filtered = 0;
        bad = 0;
        return tally;
    }

    private boolean passes() {
        for (int index = 0; index < checks.size(); index++) {
            FieldCheck check = checks.get(index);
            Slice field = field(checkedColumns[index]);
            if (check.isNumeric() && !numberReader.read(field, number, 0)) {
                if (!skipsBadRows) {
                    throw MillraceException.failure("in a joined row, "
                            + numberReader.explain(field, check.column()).cause() + "; --skip-bad goes on without it");
                }
                bad++;
                return false;
            }
            if (!(check.isNumeric() ? check.accepts(number, 0) : check.accepts(field))) {
                filtered++;
                return false;
            }
        }
        return true;
    }

    private Slice field(int column) {
        return column < width ? view.set(bytes.bytes(), ends[column], ends[column + 1]) : view.set(bytes.bytes(), 0, 0);
    }
}
