package io.millrace.source;

import io.millrace.core.MillraceException;
import io.millrace.format.Layout;
import io.millrace.format.Reading;
import io.millrace.storage.Compression;
import java.io.IOException;

/** Text files, plain or compressed. */
enum TextContainer implements Container {
    INSTANCE;

    @Override
    public Layout layoutOf(InputFile file, Reading reading) {
        try {
            FileText text = FileText.of(file.info().location(), reading.options());
            return FirstLines.read(file.name(), text, reading).layout();
        } catch (IOException e) {
            throw MillraceException.failure(file.name(), e);
        }
    }

    @Override
    public boolean isSplittable(InputFile file) {
        return Compression.forName(file.info().name()) == Compression.NONE;
    }

    @Override
    public Piece piece(InputFile file, long start, long end) {
        return new TextPiece(file, start, end);
    }
}
