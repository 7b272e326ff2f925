package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matches a file's columns to those of its input's first file, and rewrites its rows to look like that file's. */
final class Alignment {
    private final Layout own;
    private final Layout lead;
    private final boolean sameOrder;
    private final boolean rewrites;
    private final Dialect.Delimited target;
    private final FieldWriter writer;
    private final FieldWriter leadRules;
    private final ByteBuilder rewritten = new ByteBuilder();

    /** For each of the lead's columns, the file's, and then any others. Empty if they stand in the same order. */
    private final int[] sources;

    Alignment(Layout own, Layout lead, Reading reading) {
        this.own = own;
        this.lead = lead;
        sameOrder = own.names().size() == lead.names().size()
                && IntStream.range(0, own.names().size()).allMatch(this::keepsItsPlace);
        boolean split = reading.splitsRows() || !own.headerRow().equals(lead.headerRow());
        rewrites = reading.needs().rows() != Needs.Use.NONE
                && split
                && !(sameOrder && own.dialect().equals(lead.dialect()));
        sources = rewrites && !sameOrder ? matchByName(reading.needs().rows() == Needs.Use.SOME_FIELDS) : new int[0];
        target = lead.dialect() instanceof Dialect.Delimited delimited ? delimited : Dialect.Delimited.LINES;
        writer = new FieldWriter(
                target.delimiter().isCharacter()
                        ? target
                        : new Dialect.Delimited(target.quoted() ? Delimiter.COMMA : Delimiter.TAB, target.quoted()));
        leadRules = new FieldWriter(target);
    }

    private boolean keepsItsPlace(int column) {
        Text name = own.names().get(column);
        Text leadName = lead.names().get(column);
        return name.equals(leadName)
                || (Names.areAlike(name, leadName) && !lead.names().contains(name));
    }

    private int[] matchByName(boolean allowsExtras) {
        List<Text> names = own.names();
        List<Integer> matched =
                lead.names().stream().map(name -> Names.find(names, name)).toList();
        List<Integer> extras = IntStream.range(0, names.size())
                .boxed()
                .filter(column -> !matched.contains(column))
                .toList();
        if (!extras.isEmpty() && !allowsExtras) {
            throw MillraceException.failure("the column \"" + names.get(extras.get(0))
                    + "\" is not in the first file, where " + Names.list(lead.names()));
        }
        return Stream.concat(matched.stream(), extras.stream())
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The index from 0, in this file, of a column as the first file has it. */
    int indexOf(Column column) {
        int leadIndex = lead.indexOf(column);
        return sameOrder ? leadIndex : Names.indexOf(own.names(), lead.names().get(leadIndex));
    }

    boolean rewrites() {
        return rewrites;
    }

    /** Valid until the next call. */
    Slice rewrite(Table table, int row) {
        rewritten.clear();
        for (int column = 0; column < (sameOrder ? table.width(row) : sources.length); column++) {
            if (column > 0) {
                writer.appendDelimiter(rewritten);
            }
            int source = sameOrder ? column : sources[column];
            if (source != Names.ABSENT) {
                writer.append(table.field(row, source), rewritten);
            }
        }
        return rewritten;
    }

    /** Whether splitting the rewritten row in the first file's dialect would give the same fields. */
    boolean survivesRewriting(Table table, int row) {
        if (target.quoted() && target.delimiter().isCharacter()) {
            return true;
        }
        if (target.delimiter().equals(Delimiter.NONE)) {
            return table.width(row) == 1;
        }
        boolean dropsEmptyFields = target.delimiter().equals(Delimiter.BLANKS);
        return IntStream.range(0, table.width(row))
                .mapToObj(column -> table.field(row, column))
                .noneMatch(field -> leadRules.needsQuotes(field) || (dropsEmptyFields && field.isEmpty()));
    }
}
