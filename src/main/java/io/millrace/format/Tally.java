package io.millrace.format;

import java.io.Serializable;

/** Counts of rows, and of the missing numbers among them. */
public record Tally(long read, long filtered, long missing, long bad, long written) implements Serializable {
    public static final Tally ZERO = new Tally(0, 0, 0, 0, 0);

    public Tally plus(Tally other) {
        return new Tally(
                read + other.read,
                filtered + other.filtered,
                missing + other.missing,
                bad + other.bad,
                written + other.written);
    }
}
