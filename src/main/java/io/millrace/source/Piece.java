package io.millrace.source;

import io.millrace.format.Reading;
import java.io.IOException;
import java.io.Serializable;

/** Some rows of one file, which one reader reads. */
public interface Piece extends Serializable {
    /** Passed to {@link #open} for a piece of which nothing has been read. */
    long FROM_START = -1;

    /** The index of its {@link Input}. */
    int input();

    String name();

    /**
     * Starts reading.
     *
     * @param resumeAt the {@link BlockReader#position} to go on from, or {@link #FROM_START}
     */
    BlockReader open(Reading reading, long resumeAt, Bookmark bookmark) throws IOException;
}
