package io.millrace.source.watch;

import io.millrace.core.Hashing;
import io.millrace.source.TextSource;
import io.millrace.source.TextWindow;
import java.io.IOException;
import java.io.Serializable;

/** Recognises the first {@code length} bytes of a text by the hashes of a window at each end of them. */
record Fingerprint(long length, long head, long tail) implements Serializable {
    static final int TAIL_SIZE = 32 << 10;
    private static final int HEAD_SIZE = 1 << 10;

    static Fingerprint of(TextSource text, long length) throws IOException {
        return new Fingerprint(length, headOf(text, length), tailOf(text, length));
    }

    boolean begins(TextSource text) throws IOException {
        return sharesHeadWith(text) && tail == tailOf(text, length);
    }

    boolean sharesHeadWith(TextSource text) throws IOException {
        return head == headOf(text, length);
    }

    private static long headOf(TextSource text, long length) throws IOException {
        return hash(text, 0, Math.min(length, HEAD_SIZE));
    }

    private static long tailOf(TextSource text, long length) throws IOException {
        return hash(text, Math.max(0, length - TAIL_SIZE), length);
    }

    private static long hash(TextSource text, long start, long end) throws IOException {
        try (TextWindow window = new TextWindow(text, start)) {
            window.fill(end - start);
            return Hashing.STABLE.of(window.bytes(), 0, window.length());
        }
    }
}
