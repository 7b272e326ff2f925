package io.millrace.source.watch;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.format.Preamble;
import io.millrace.format.Reading;
import io.millrace.source.BlockReader;
import io.millrace.source.Bookmark;
import io.millrace.source.Container;
import io.millrace.source.FileContext;
import io.millrace.source.FirstLines;
import io.millrace.source.Input;
import io.millrace.source.Piece;
import io.millrace.source.Standing;
import io.millrace.source.TextSource;
import java.io.IOException;
import java.io.InputStream;

/** An unfinished last row. It comes from the ledger, since its file may be gone. */
record HeldPiece(KnownFile file, Preamble preamble, Standing standing) implements Piece {
    /** Where there is no complete row, the unfinished one decides the layout, and that may fail. */
    static HeldPiece of(KnownFile file, Input input, Standing standing) {
        Progress progress = file.progress();
        if (!progress.preamble().layout().isEmpty()) {
            return new HeldPiece(file, progress.preamble(), standing);
        }
        try {
            TextSource wholeText = TextSource.of(progress.unfinished());
            return new HeldPiece(file, FirstLines.read(file.file().name(), wholeText, input.reading()), standing);
        } catch (IOException e) {
            throw MillraceException.failure(file.file().name(), e);
        }
    }

    @Override
    public int input() {
        return file.file().input();
    }

    @Override
    public String name() {
        return file.file().name();
    }

    Slice bytes() {
        Slice unfinished = file.progress().unfinished().slice();
        return unfinished.skip(
                preamble.layout().isEmpty()
                        ? unfinished.length()
                        : (int) (start() - file.progress().consumed()));
    }

    private long start() {
        return Math.max(file.progress().consumed(), preamble.dataStart());
    }

    /** Lines are counted in the file, if it is still there. */
    FileContext context(Reading reading) {
        TextSource text = offset -> file.presence() == KnownFile.Presence.PRESENT
                ? WatchedText.of(
                                file.file(),
                                Container.TEXT,
                                reading,
                                file.progress().hole())
                        .open(offset)
                : InputStream.nullInputStream();
        return FileContext.of(file.file(), preamble, text);
    }

    @Override
    public BlockReader open(Reading reading, long resumeAt, Bookmark bookmark) {
        return new BlockReader() {
            private long position = Math.max(start(), resumeAt);

            @Override
            public FileContext file() {
                return context(reading);
            }

            @Override
            public boolean read(ByteBuilder block) {
                block.clear().append(position == start() ? bytes() : new Slice());
                position += block.length();
                return !block.isEmpty();
            }

            @Override
            public long position() {
                return position;
            }

            @Override
            public Standing standing() {
                return standing;
            }

            @Override
            public void close() {}
        };
    }
}
