package io.millrace.source.watch;

import io.millrace.format.Reading;
import io.millrace.source.Container;
import io.millrace.source.ContainerText;
import io.millrace.source.FileText;
import io.millrace.source.InputFile;
import io.millrace.source.TextSource;
import io.millrace.source.TextWindow;
import java.io.IOException;
import java.io.InputStream;

/**
 * The text of a watched file.
 *
 * @param hole how many NULs come before it. A writer that keeps its offset leaves them in a file that was truncated.
 */
record WatchedText(TextSource whole, long hole) implements TextSource {
    private static final int FIRST_READ = 16;
    private static final int STRIDE = 256 << 10;

    static WatchedText of(InputFile file, Container container, Reading reading, long hole) throws IOException {
        return new WatchedText(
                container.equals(Container.TEXT)
                        ? FileText.of(file.info().location(), reading.options())
                        : new ContainerText(container.piece(file, 0, Long.MAX_VALUE), reading),
                hole);
    }

    /** Measures the hole, going on from the one that this text has if the file still has it too. */
    WatchedText afterHole() throws IOException {
        if (!(whole instanceof FileText)) {
            return this;
        }
        try (TextWindow window = new TextWindow(whole, Math.max(0, hole - 1))) {
            for (int size = FIRST_READ; window.fill(size); size = STRIDE) {
                int nuls = 0;
                while (nuls < window.length() && window.bytes()[nuls] == 0) {
                    nuls++;
                }
                window.drop(nuls);
                if (window.length() > 0) {
                    break;
                }
            }
            WatchedText measured = new WatchedText(whole, window.offset() < hole ? 0 : window.offset());
            return window.offset() < hole ? measured.afterHole() : measured;
        }
    }

    boolean isSeekable() {
        return whole instanceof FileText stored && stored.isSeekable();
    }

    @Override
    public InputStream open(long offset) throws IOException {
        return whole.open(hole + offset);
    }
}
