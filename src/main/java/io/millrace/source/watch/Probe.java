package io.millrace.source.watch;

import io.millrace.core.Text;
import io.millrace.source.Input;
import io.millrace.source.InputFile;
import io.millrace.source.TextSource;
import io.millrace.source.TextWindow;
import io.millrace.storage.FileInfo;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * A file's text as far as it reached at one moment. Its end is kept in memory, because most questions are about the end
 * and an archive has to be read through to get there.
 */
record Probe(InputFile file, WatchedText text, long length, Text end) implements TextSource {
    private static final int STRIDE = 256 << 10;

    /** Fails on an archive that is cut off, and on text that stops in the middle of a recoded character. */
    static Probe of(InputFile file, Input input, long knownHole) throws IOException {
        WatchedText text = WatchedText.of(file, input.container(), input.reading(), knownHole)
                .afterHole();
        long limit = text.isSeekable() ? Math.max(0, file.info().size() - text.hole()) : Long.MAX_VALUE;
        long start = text.isSeekable() ? Math.max(0, limit - Fingerprint.TAIL_SIZE) : 0;
        try (TextWindow window = new TextWindow(text, start)) {
            while (window.fill(Math.min(STRIDE, limit - window.offset()))) {
                window.drop(Math.max(0, window.length() - Fingerprint.TAIL_SIZE));
            }
            return new Probe(file, text, window.offset() + window.length(), Text.of(window.buffer()));
        }
    }

    @Override
    public InputStream open(long offset) throws IOException {
        long endStart = length - end.length();
        return offset >= endStart
                ? TextSource.of(end).open(offset - endStart)
                : text.upTo(length).open(offset);
    }

    Fingerprint fingerprint() throws IOException {
        return Fingerprint.of(this, length);
    }

    Text bytes(long start, long stop) throws IOException {
        try (TextWindow window = new TextWindow(this, start)) {
            window.fill(stop - start);
            return Text.of(window.buffer());
        }
    }

    /** Whether the path still holds this text, so that all that was learned from it is about one file. */
    boolean isSteady() throws IOException {
        FileInfo then = file.info();
        Optional<FileInfo> now = then.location().info();
        if (now.isEmpty() || now.get().equals(then)) {
            return now.isPresent();
        }
        return now.get().identity().equals(then.identity())
                && now.get().size() >= then.size()
                && (!text.isSeekable() || fingerprint().begins(text));
    }
}
