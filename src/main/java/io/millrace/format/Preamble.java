package io.millrace.format;

import java.io.Serializable;

/**
 * What the beginning of a file holds.
 *
 * @param dataStart where the first row of data starts, after any skipped lines, title and header
 * @param titleLines how many lines above the header were taken for a title
 */
public record Preamble(Layout layout, long dataStart, int titleLines) implements Serializable {
    /** How many lines, besides empty and skipped ones, {@link PreambleReader} should be given. */
    public static final int LINES_WANTED = 4 * DelimiterVote.ROWS;
}
