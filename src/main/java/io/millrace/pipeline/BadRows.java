package io.millrace.pipeline;

/** What becomes of bad rows. */
public enum BadRows {
    /** The first one stops the job. */
    FAIL,
    SKIP,
    /** They are skipped, and listed through {@link Pipeline#deliverRejects}. */
    LIST
}
