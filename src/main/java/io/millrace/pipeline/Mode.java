package io.millrace.pipeline;

/** How many rounds a job has, and what each publishes. */
public enum Mode {
    /** One round. */
    BATCH,
    /** Each round publishes the result over all rows so far. */
    WATCH,
    /** Each round publishes the result rows that are new. */
    APPEND
}
