package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.RowWriter;
import io.millrace.format.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lays out the rows of a {@link Join}. Each side is padded to the width of its header or first row. Pairs wait until they
 * make a batch, since many rows split far quicker together than one by one.
 */
final class JoinWriter {
    private static final int ABSENT = -1;
    private static final int BATCH_SIZE = 64 << 10;

    private final RowWriter out;
    private final Side[] sides;
    private int pairs;

    JoinWriter(Join job, List<Layout> leads, RowWriter out) {
        this.out = out;
        sides = new Side[] {new Side(job, Join.LEFT, leads), new Side(job, Join.RIGHT, leads)};
    }

    static Heading heading(Join job, List<Layout> leads) {
        int first = leads.get(Join.LEFT).isEmpty() ? Join.RIGHT : Join.LEFT;
        Layout lead = leads.get(first);
        List<Text> names = new ArrayList<>(lead.namesOf(job.keys(first)));
        names.addAll(new Side(job, Join.LEFT, leads).otherNames());
        for (Text name : new Side(job, Join.RIGHT, leads).otherNames()) {
            Text unique = name;
            while (unique.length() > 0 && names.contains(unique)) {
                unique = Text.of(new ByteBuilder()
                        .append(unique.slice())
                        .append(Text.of("_right").slice()));
            }
            names.add(unique);
        }
        boolean shown = leads.stream().anyMatch(Layout::hasNames);
        return new Heading(lead, Heading.Kind.EXTENDED_ROWS, List.copyOf(names), shown);
    }

    /** Copies both rows, and writes them by the next {@link #flush}. */
    void addPair(Slice left, Slice right) {
        sides[Join.LEFT].add(pairs, left);
        sides[Join.RIGHT].add(pairs, right);
        endPair();
    }

    void addUnmatched(int side, Slice row) {
        sides[side].add(pairs, row);
        sides[1 - side].rowOfPair[pairs] = ABSENT;
        endPair();
    }

    private void endPair() {
        if (++pairs == Slices.CAPACITY
                || sides[Join.LEFT].text.length() + sides[Join.RIGHT].text.length() > BATCH_SIZE) {
            flush();
        }
    }

    void flush() {
        Side left = sides[Join.LEFT].split();
        Side right = sides[Join.RIGHT].split();
        for (int pair = 0; pair < pairs; pair++) {
            (left.rowOfPair[pair] == ABSENT ? right : left).writeKeys(pair, out);
            left.writeOthers(pair, out);
            right.writeOthers(pair, out);
            out.endRow();
        }
        pairs = 0;
    }

    private static final class Side {
        final Layout lead;
        final Table table;
        final int[] keys;
        final int[] sortedKeys;

        // The batch in hand.
        final ByteBuilder text = new ByteBuilder();
        final int[] rowOfPair = new int[Slices.CAPACITY];
        private int rows;

        Side(Join job, int side, List<Layout> leads) {
            lead = leads.get(side);
            table = lead.dialect().newTable();
            List<Column> columns = lead.isEmpty() ? List.of() : job.keys(side);
            keys = columns.stream().mapToInt(lead::indexOf).toArray();
            sortedKeys = Arrays.stream(keys).sorted().toArray();
        }

        List<Text> otherNames() {
            return IntStream.range(0, lead.width())
                    .filter(column -> Arrays.binarySearch(sortedKeys, column) < 0)
                    .mapToObj(Heading.namesOfAll(lead)::get)
                    .toList();
        }

        void add(int pair, Slice row) {
            text.append(row).append('\n');
            rowOfPair[pair] = rows++;
        }

        /** The table is valid until the next row is added. */
        Side split() {
            table.split(text.bytes(), 0, text.length());
            text.clear();
            rows = 0;
            return this;
        }

        void writeKeys(int pair, RowWriter out) {
            for (int key : keys) {
                out.fields(table, rowOfPair[pair], key, key + 1);
            }
        }

        void writeOthers(int pair, RowWriter out) {
            int row = rowOfPair[pair];
            int from = 0;
            for (int key : sortedKeys) {
                write(row, from, key, out);
                from = key + 1;
            }
            write(row, from, row == ABSENT ? lead.width() : Math.max(lead.width(), table.width(row)), out);
        }

        private void write(int row, int from, int to, RowWriter out) {
            if (row != ABSENT) {
                out.fields(table, row, from, to);
                return;
            }
            for (int column = from; column < to; column++) {
                out.emptyField();
            }
        }
    }
}
