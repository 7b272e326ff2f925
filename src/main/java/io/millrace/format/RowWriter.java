package io.millrace.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes result rows as blocks of text. It alone knows of delimiters, quoting, {@code --select} and the header. */
public final class RowWriter {
    private static final int BLOCK_SIZE = 256 << 10;
    private static final Slice NOTHING = new Slice();

    private final Dialect.Delimited dialect;
    private final FieldWriter fieldWriter;
    private final boolean decimalComma;
    private final @Nullable Projection projection;
    private final @Nullable Table reshaper;
    private final Text header;
    private final Consumer<Slice> blocks;

    private final ByteBuilder block = new ByteBuilder();
    private final ByteBuilder digits = new ByteBuilder();
    private final Consumer<Slice> writeField = this::write;
    private boolean rowStarted;
    private long written;

    /**
     * Fails if a selected column is not in the result.
     *
     * @param blocks gets whole rows, without the header, and copies what it keeps
     */
    public RowWriter(Writing writing, Heading heading, Consumer<Slice> blocks) {
        this.blocks = blocks;
        Layout lead = heading.lead();
        boolean hasRows = !lead.isEmpty() || heading.shown() || heading.kind() == Heading.Kind.EXTENDED_ROWS;
        boolean projects =
                !writing.options().select().isEmpty() || !writing.where().isEmpty();
        dialect = writing.dialect(lead);
        fieldWriter = new FieldWriter(dialect);
        decimalComma = writing.input().numbers().decimalComma();
        projection = projects && hasRows ? new Projection(writing, heading) : null;
        reshaper = writing.options().reshapesRows() ? lead.dialect().newTable() : null;
        header = writing.options().header() && heading.shown() ? spell(heading) : Text.EMPTY;
    }

    private Text spell(Heading heading) {
        if (heading.kind() == Heading.Kind.ROWS && reshaper == null) {
            Text row = heading.lead().headerRow();
            return row.length() == 0
                    ? row
                    : Text.of(digits.clear().append(row.slice()).append('\n'));
        }
        heading.names().forEach(name -> field(name.slice()));
        if (projection != null) {
            projection.endRow(false, writeField);
        }
        Text spelled = Text.of(block.append('\n'));
        block.clear();
        rowStarted = false;
        return spelled;
    }

    /** The header with its line break, or nothing. */
    public Text header() {
        return header;
    }

    /** The dialect of the rows written. */
    public Dialect.Delimited dialect() {
        return dialect;
    }

    /** Writes a whole row of the first file's dialect. */
    public void row(Slice row) {
        if (reshaper == null) {
            block.append(row);
        } else {
            fields(reshaper.splitRow(row), 0, 0, Math.max(1, reshaper.width(0)));
        }
        endRow();
    }

    public RowWriter field(Slice value) {
        if (projection != null) {
            projection.add(value);
        } else {
            write(value);
        }
        return this;
    }

    /** Writes the fields {@code from} up to {@code to} of a table's row; those that it lacks are empty. */
    public RowWriter fields(Table table, int row, int from, int to) {
        if (from < to && to <= table.width(row) && projection == null && table.isVerbatimIn(dialect, row)) {
            startField();
            block.append(table.rawFields(row, from, to));
            return this;
        }
        for (int column = from; column < to; column++) {
            field(table.field(row, column));
        }
        return this;
    }

    public RowWriter emptyField() {
        return field(NOTHING);
    }

    public RowWriter count(long count) {
        return field(digits.clear().appendDigits(count));
    }

    /** Writes a plain decimal with just the digits that it has. */
    public RowWriter number(BigDecimal number) {
        String plain = number.toPlainString();
        return field(digits.clear().append((decimalComma ? plain.replace('.', ',') : plain).getBytes(US_ASCII)));
    }

    public void endRow() {
        if (projection != null && !projection.endRow(true, writeField)) {
            return;
        }
        block.append('\n');
        rowStarted = false;
        written++;
        if (block.length() >= BLOCK_SIZE) {
            flush();
        }
    }

    /** Hands on the rows that have ended. */
    public void flush() {
        if (!block.isEmpty()) {
            blocks.accept(block);
            block.clear();
        }
    }

    /** The counts since the last call. */
    public Tally takeTally() {
        Tally tally = new Tally(0, 0, 0, 0, written);
        written = 0;
        return projection == null ? tally : tally.plus(projection.takeTally());
    }

    private void write(Slice value) {
        startField();
        fieldWriter.append(value, block);
    }

    private void startField() {
        if (rowStarted) {
            fieldWriter.appendDelimiter(block);
        }
        rowStarted = true;
    }
}
