package io.millrace.source;

import io.millrace.core.ByteBuilder;
import io.millrace.format.Lines;
import io.millrace.format.Reading;
import io.millrace.format.RowEnds;
import java.io.IOException;
import java.io.InputStream;

/** Reads the rows that start in a range of a text. The last of them may end beyond it. */
public final class RangeReader implements BlockReader {
    static final String SHRANK = "the file shrank while it was being read";

    /** Small enough to stay in the cache between being read and being parsed. */
    private static final int BLOCK_SIZE = 512 << 10;

    private static final int OVERSHOOT = 1 << 10;

    private final FileContext file;
    private final Cutter cutter;
    private final Range range;
    private final Bookmark bookmark;
    private final TextWindow window;
    private final ByteBuilder leftOver = new ByteBuilder();

    /**
     * A range of a text.
     *
     * @param knownRowStart the start of some row, at or before {@code start}
     * @param leastLength a text that ends before this has shrunk
     */
    public record Range(long knownRowStart, long start, long end, long leastLength) {
        public Range resumedAt(long position) {
            return position == Piece.FROM_START ? this : new Range(position, position, end, leastLength);
        }
    }

    /** The bookmark must be about this file, or new. */
    public RangeReader(FileContext file, Reading reading, Range range, Bookmark bookmark) throws IOException {
        this.file = file;
        this.range = range;
        this.bookmark = bookmark;
        cutter = Cutter.of(file.preamble().layout(), reading);
        long known = Math.max(range.knownRowStart(), file.preamble().dataStart());
        long start = file.preamble().layout().isEmpty()
                ? range.end()
                : new RowStartFinder(file.text(), cutter, bookmark.rowStartBefore(range.start(), known))
                        .find(range.start(), range.end());
        window = new TextWindow(start < range.end() ? file.text() : offset -> InputStream.nullInputStream(), start);
    }

    @Override
    public FileContext file() {
        return file;
    }

    @Override
    public long position() {
        return window.offset();
    }

    @Override
    public boolean read(ByteBuilder block) throws IOException {
        if (position() >= range.end()) {
            return false;
        }
        window.moveInto(block);
        window.leave(readToCut(), leftOver);
        bookmark.markRowStart(position());
        boolean endsText = window.isAtEnd() && window.length() == 0 && !block.isEmpty();
        if (cutter.words() != null && endsText && !Lines.isBreak(block.byteAt(block.length() - 1))) {
            // Among words, lines are counted by their breaks.
            block.append('\n');
        }
        return !block.isEmpty();
    }

    private int readToCut() throws IOException {
        long remaining = range.end() - position();
        for (long size = Math.min(BLOCK_SIZE, remaining) + OVERSHOOT; ; size = 2L * window.length()) {
            window.fill(Math.min(size, cutter.maxRowSize() + (long) BLOCK_SIZE));
            int length = window.length();
            if (window.isAtEnd() && position() + length < range.leastLength()) {
                throw new IOException(SHRANK);
            }
            int cut = length >= remaining ? cutter.first(window.bytes(), (int) remaining - 1, length) : RowEnds.NONE;
            if (cut == RowEnds.NONE) {
                cut = window.isAtEnd() ? length : cutter.last(window.bytes(), length);
            }
            if (cut != RowEnds.NONE) {
                return cut;
            }
            if (cutter.isTooLong(length)) {
                throw new LineFinder(file.name(), file.text())
                        .failure(position(), cutter.explain(window.buffer()), window.buffer());
            }
        }
    }

    @Override
    public void close() throws IOException {
        window.close();
    }
}
