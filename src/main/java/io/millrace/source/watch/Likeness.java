package io.millrace.source.watch;

import io.millrace.source.Input;
import io.millrace.source.TextSource;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;

/** Whether a new file is a copy of a known one. */
enum Likeness {
    NONE,
    COPY,
    /** The original has just been truncated or moved, so there is no telling until the next listing. */
    UNKNOWN;

    static Likeness of(Probe probe, KnownFile original, Input input) throws IOException {
        Progress progress = original.progress();
        Fingerprint seen = progress.seen();
        if (probe.length() >= seen.length()) {
            return seen.begins(probe) ? COPY : NONE;
        }
        try {
            TextSource text = WatchedText.of(original.file(), input.container(), input.reading(), progress.hole());
            boolean alike = probe.fingerprint().begins(text);
            // Asked last, since the comparison may have been with the text that took the original's place.
            if (seen.begins(text)) {
                return alike ? COPY : NONE;
            }
        } catch (NoSuchFileException | FileNotFoundException expected) {
            // Its fingerprint is all there is to go by.
        }
        return seen.sharesHeadWith(probe) ? COPY : UNKNOWN;
    }
}
