package io.millrace.source.watch;

import io.millrace.format.Reading;
import io.millrace.source.BlockReader;
import io.millrace.source.Bookmark;
import io.millrace.source.Container;
import io.millrace.source.Piece;
import io.millrace.source.Root;
import java.io.IOException;
import java.util.List;

/**
 * The rows that start in a range of a watched file's text.
 *
 * @param roots where to look for the text, should the file move
 * @param rowStart the start of some row, at or before {@code start}
 */
record FollowedPiece(KnownFile file, List<Root> roots, Container container, long rowStart, long start, long end)
        implements Piece {
    @Override
    public int input() {
        return file.file().input();
    }

    @Override
    public String name() {
        return file.file().name();
    }

    @Override
    public BlockReader open(Reading reading, long resumeAt, Bookmark bookmark) throws IOException {
        return new FollowingReader(this, reading, resumeAt, bookmark);
    }
}
