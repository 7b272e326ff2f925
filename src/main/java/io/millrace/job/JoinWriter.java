package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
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

/** Lays out the rows of a {@link Join}. Each side is padded to the width of its header or first row. */
final class JoinWriter {
    private static final Slice NOTHING = new Slice();

    private final RowWriter out;
    private final Side[] sides;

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

    /** Takes a side's row for the pairs to come. Its bytes must stay in place until the next is taken. */
    void take(int side, Slice row) {
        sides[side].table.splitRow(row);
    }

    /** Writes the two rows taken last. */
    void writePair() {
        write(Join.LEFT);
    }

    void writeUnmatched(int side, Slice row) {
        take(side, row);
        take(1 - side, NOTHING);
        write(side);
    }

    private void write(int keySide) {
        for (int key : sides[keySide].keys) {
            out.fields(sides[keySide].table, 0, key, key + 1);
        }
        sides[Join.LEFT].writeOthers(out);
        sides[Join.RIGHT].writeOthers(out);
        out.endRow();
    }

    private static final class Side {
        final Layout lead;
        final Table table;
        final int[] keys;
        final int[] sortedKeys;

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

        void writeOthers(RowWriter out) {
            int from = 0;
            for (int key : sortedKeys) {
                out.fields(table, 0, from, key);
                from = key + 1;
            }
            out.fields(table, 0, from, Math.max(lead.width(), table.width(0)));
        }
    }
}
