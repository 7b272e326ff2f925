package io.millrace.source.watch;

import io.millrace.core.Text;
import io.millrace.format.Layout;
import io.millrace.format.Preamble;
import java.io.Serializable;

/**
 * How far a file's text has been read.
 *
 * @param hole see {@link WatchedText}
 * @param seen of the text so far, the unfinished row included
 * @param preamble with an empty layout until there is a complete row to go by
 * @param unfinished the end of the text, which has not been handed out for good
 */
record Progress(long hole, Fingerprint seen, Preamble preamble, Text unfinished) implements Serializable {
    static final Preamble UNDECIDED = new Preamble(Layout.EMPTY, 0, 0);
    static final Progress NONE = new Progress(0, new Fingerprint(0, 0, 0), UNDECIDED, Text.EMPTY);

    /** Where the rows that count for good end. */
    long consumed() {
        return seen.length() - unfinished.length();
    }

    boolean hasConsumedRows() {
        return !preamble.layout().isEmpty() && consumed() > preamble.dataStart();
    }

    Progress finished(Preamble decided) {
        return new Progress(hole, seen, decided, Text.EMPTY);
    }
}
