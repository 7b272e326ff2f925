package io.millrace.source.watch;

import io.millrace.core.Text;
import io.millrace.source.InputFile;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A file that is not read yet, because it is half-written or a copy.
 *
 * @param original the place of the file that it copies; null if it is half-written
 * @param since when it was last seen to change, in milliseconds since the epoch
 */
record WaitingFile(InputFile file, @Nullable Text original, long since) implements Serializable {
    /** The place of no file. */
    static final Text UNKNOWN_ORIGINAL = Text.EMPTY;

    /** Whether the file that now has this one's path is known to have been copied from another. */
    boolean copies(KnownFile known, InputFile now) {
        return known.place().equals(original)
                && file.info().identity().equals(now.info().identity());
    }
}
