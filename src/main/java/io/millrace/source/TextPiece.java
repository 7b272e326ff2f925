package io.millrace.source;

import io.millrace.format.Reading;
import java.io.IOException;

/** The rows that start in a range of a text file that is not being written to. */
record TextPiece(InputFile file, long start, long end) implements Piece {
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
        FileContext context = bookmark.recall(file);
        if (context == null) {
            FileText text = FileText.of(file.info().location(), reading.options());
            context = FileContext.of(
                    file,
                    FirstLines.read(file.name(), text, reading),
                    text.isSeekable() ? text : new MeteredText(text));
            bookmark.keep(file, context);
        }
        // A byte-order mark can make a file unsplittable after all. Its first piece then takes everything.
        boolean seekable = context.text() instanceof FileText;
        RangeReader.Range range = seekable
                ? new RangeReader.Range(0, start, end, file.info().size())
                : new RangeReader.Range(0, 0, start == 0 ? Long.MAX_VALUE : 0, 0);
        return new IntactFileReader(
                new RangeReader(context, reading, range.resumedAt(resumeAt), bookmark), file.info());
    }
}
