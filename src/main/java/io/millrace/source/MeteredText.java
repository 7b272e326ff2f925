package io.millrace.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.input.ProxyInputStream;

/** The text of an archive or a recoded file, whose length says nothing of how much of the file has been read. */
final class MeteredText implements TextSource {
    private final FileText text;

    /** The fetcher thread reads, and the task thread takes. Reading again for a line number does not count. */
    private final AtomicLong furthest = new AtomicLong();

    private long taken;

    MeteredText(FileText text) {
        this.text = text;
    }

    @Override
    public InputStream open(long offset) throws IOException {
        InputStream stored = new ProxyInputStream(text.location().read(0)) {
            private long position;

            @Override
            protected void afterRead(int count) {
                position += Math.max(0, count);
                furthest.accumulateAndGet(position, Math::max);
            }
        };
        return text.decode(stored, offset);
    }

    @Override
    public long takeStoredBytes(int textBytes) {
        long before = taken;
        taken = furthest.get();
        return taken - before;
    }
}
