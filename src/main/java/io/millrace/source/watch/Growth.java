package io.millrace.source.watch;

import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Dialect;
import io.millrace.format.Layout;
import io.millrace.format.Lines;
import io.millrace.format.Preamble;
import io.millrace.format.Reading;
import io.millrace.format.RowEnds;
import io.millrace.source.Container;
import io.millrace.source.Cutter;
import io.millrace.source.FirstLines;
import io.millrace.source.Input;
import io.millrace.source.RowStartFinder;
import java.io.IOException;

/**
 * What a file has gained: complete rows from {@code start} to {@link Progress#consumed}, and perhaps an unfinished one.
 */
record Growth(Probe probe, long start, Progress progress) {
    private static final int NEAR = 4 << 10;

    static Growth of(Progress before, Probe probe, Input input) throws IOException {
        if (probe.length() <= before.seen().length()) {
            Text unfinished = probe.length() < before.seen().length() ? Text.EMPTY : before.unfinished();
            Progress same = new Progress(probe.text().hole(), probe.fingerprint(), before.preamble(), unfinished);
            return new Growth(probe, same.consumed(), same);
        }
        Preamble preamble = preambleOf(probe, input);
        if (before.hasConsumedRows() && !agree(before.preamble(), preamble)) {
            throw MillraceException.failure(probe.file().name() + ": its first rows suggested "
                    + describe(before.preamble()) + ", and now that it has grown they suggest " + describe(preamble)
                    + "; name the delimiter with -t, and start over with --fresh");
        }
        long start = 0;
        long end = 0;
        if (!preamble.layout().isEmpty()) {
            start = before.hasConsumedRows() ? afterLateBreak(probe, before.consumed()) : preamble.dataStart();
            end = endOfRows(probe, start, Cutter.of(preamble.layout(), input.reading()));
        }
        Text unfinished = end == probe.length() ? Text.EMPTY : probe.bytes(end, probe.length());
        return new Growth(probe, start, new Progress(probe.text().hole(), probe.fingerprint(), preamble, unfinished));
    }

    boolean hasRows() {
        return start < progress.consumed();
    }

    /** Half a line could vote for the wrong delimiter, so only complete ones decide. */
    private static Preamble preambleOf(Probe probe, Input input) throws IOException {
        String name = probe.file().name();
        Reading reading = input.reading();
        if (!input.container().equals(Container.TEXT)) {
            return new Preamble(input.container().layoutOf(probe.file(), reading), 0, 0);
        }
        Cutter lines =
                new Cutter(Dialect.Delimited.LINES, null, reading.options().maxRowSize());
        long end = reading.looksAtFirstRows(name) ? endOfRows(probe, 0, lines) : probe.length();
        Preamble preamble = FirstLines.read(name, probe.upTo(end), reading);
        return preamble.layout().isEmpty() ? Progress.UNDECIDED : preamble;
    }

    /** Rows that are neither split nor named read the same under any delimiter. */
    private static boolean agree(Preamble first, Preamble second) {
        Layout layout = first.layout();
        return first.equals(second)
                || (!layout.split() && !layout.hasNames() && first.dataStart() == second.dataStart());
    }

    private static String describe(Preamble preamble) {
        Layout layout = preamble.layout();
        return "the delimiter " + layout.dialect()
                + (layout.mostFields() == Integer.MAX_VALUE ? "" : " and " + layout.mostFields() + " fields");
    }

    /** A row that was taken before its line break had come must not be followed by an empty one. */
    private static long afterLateBreak(Probe probe, long consumed) throws IOException {
        Slice around = probe.bytes(consumed - 1, consumed + 2).slice();
        int lineEnd = Lines.isBreak(around.byteAt(0)) ? 0 : 1;
        return Lines.isBreak(around.byteAt(lineEnd))
                ? consumed - 1 + Lines.afterBreak(around.bytes(), lineEnd, around.end())
                : consumed;
    }

    /** Where the last complete row ends. A row that is too long already is left for its reader to report. */
    private static long endOfRows(Probe probe, long rowStart, Cutter cutter) throws IOException {
        long length = probe.length();
        // Looking for an open quote would decompress everything again, and nobody closes an archive inside one.
        if (rowStart >= length
                || (Stems.isArchive(probe.file().info().location())
                        && probe.bytes(length - 1, length).equals(Text.of("\n")))) {
            return length;
        }
        RowStartFinder finder = new RowStartFinder(probe, cutter, rowStart);
        for (long distance = NEAR; distance <= 4L * cutter.maxRowSize() + NEAR; distance *= 4) {
            long start = finder.find(length - distance, length);
            if (start < length) {
                Slice rest = probe.bytes(start, length).slice();
                int cut = cutter.last(rest.bytes(), rest.end());
                return cut == RowEnds.NONE ? start : start + cut;
            }
        }
        return length;
    }
}
