package io.millrace.hadoop;

import io.millrace.format.Reading;
import io.millrace.source.BlockReader;
import io.millrace.source.Bookmark;
import io.millrace.source.InputFile;
import io.millrace.source.Piece;
import java.io.IOException;

/** The records that follow the sync marks in a range of a SequenceFile's bytes. */
record SequencePiece(InputFile file, long start, long end) implements Piece {
    @Override
    public int input() {
        return file.input();
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public BlockReader open(Reading reading, long resumeAt, Bookmark bookmark) throws IOException {
        return SequenceRows.open(this, reading, resumeAt);
    }
}
