package io.millrace.pipeline;

import io.millrace.core.EntrySink;
import io.millrace.core.MillraceException;
import io.millrace.format.BadRow;
import io.millrace.format.Fault;
import io.millrace.format.Layout;
import io.millrace.format.Origin;
import io.millrace.format.RowReader;
import io.millrace.format.Rows;
import io.millrace.format.Tally;
import io.millrace.source.FileContext;
import io.millrace.source.LineFinder;
import io.millrace.source.Standing;
import io.millrace.source.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands the good rows of blocks to a job, deals with the bad ones as the user wishes, and keeps count. */
final class BlockParser implements AutoCloseable {
    private final Plan plan;
    private final EntrySink rejects;
    private final Meter meter;
    private final List<String> notes = new ArrayList<>();
    private Tally tally = Tally.ZERO;

    // Files in a row mostly share a layout, and blocks in a row a file.
    private @Nullable Prepared prepared;
    private @Nullable Counted counted;

    private record Prepared(int input, Layout layout, Layout lead, RowReader reader) {}

    private record Counted(FileContext file, LineFinder lines) {}

    BlockParser(Plan plan, EntrySink rejects, Meter meter) {
        this.meter = meter;
        this.plan = plan;
        this.rejects = rejects;
    }

    /** A block that another task reports on is not {@code accounted} here, though a bad row may still stop the job. */
    void parse(TextBlock block, boolean accounted, Consumer<Rows> job) {
        FileContext file = block.file();
        Origin origin = new Origin(file.place(), block.offset());
        Tally counts = readerFor(block).read(block.rows(), origin, job, row -> handle(block, row, accounted));
        if (accounted && block.standing() == Standing.FINAL) {
            tally = tally.plus(counts);
            meter.count(block, counts);
            int titleLines = file.preamble().titleLines();
            if (titleLines > 0 && block.offset() == file.preamble().dataStart()) {
                notes.add(file.name() + ": skipped " + (titleLines == 1 ? "a line" : titleLines + " lines")
                        + " above the header");
            }
        }
    }

    /** What has been counted and noted since the last call. */
    Report takeReport() {
        Report report = new Report(tally, "", List.copyOf(notes), List.of());
        tally = Tally.ZERO;
        notes.clear();
        return report;
    }

    private RowReader readerFor(TextBlock block) {
        int input = block.file().input();
        Layout layout = block.file().preamble().layout();
        Layout lead = block.leads().get(input);
        if (prepared == null
                || prepared.input != input
                || !prepared.layout.equals(layout)
                || !prepared.lead.equals(lead)) {
            try {
                prepared = new Prepared(
                        input,
                        layout,
                        lead,
                        new RowReader(plan.inputs().get(input).reading(), layout, lead));
            } catch (MillraceException e) {
                throw e.about(block.file().name());
            }
        }
        return prepared.reader;
    }

    private void handle(TextBlock block, BadRow row, boolean accounted) {
        if (block.standing() == Standing.UNFINISHED) {
            return;
        }
        FileContext file = block.file();
        long offset = block.offset() + row.index() - block.rows().start();
        if (!row.skippable() || plan.badRows() == BadRows.FAIL) {
            throw linesOf(file)
                    .failure(offset, advise(row, file, offset), row.text().slice());
        }
        if (accounted && plan.badRows() == BadRows.LIST) {
            Rejects.add(file, offset, linesOf(file).lineAt(offset), row, rejects);
        }
    }

    private static Fault advise(BadRow row, FileContext file, long offset) {
        if (!row.skippable()) {
            return row.fault();
        }
        boolean mayBeHeader = offset == file.preamble().dataStart()
                && !file.preamble().layout().hasNames();
        String advice = Stream.of(
                        row.fault().advice(),
                        mayBeHeader ? "-H says that the first row is a header" : "",
                        "--skip-bad goes on without bad rows")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        return new Fault(row.fault().cause(), advice);
    }

    private LineFinder linesOf(FileContext file) {
        if (counted == null || !counted.file.equals(file)) {
            close();
            counted = new Counted(file, new LineFinder(file.name(), file.text()));
        }
        return counted.lines;
    }

    @Override
    public void close() {
        if (counted != null) {
            counted.lines.close();
        }
    }
}
