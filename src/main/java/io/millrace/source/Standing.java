package io.millrace.source;

/** Whether rows count for good. The unfinished last line of a watched file counts for one publication only. */
public enum Standing {
    FINAL,
    /** Provisional, and passed over in silence if it is bad, since the rest of it may yet come. */
    UNFINISHED,
    /** Provisional, but in a file that has been still for so long that a bad row is a bad row. */
    SETTLED
}
