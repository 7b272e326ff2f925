package io.millrace.job;

/** Tells a mapper that combines rows in a table when to empty it, and when keys repeat too seldom to be worth it. */
final class CombineBudget {
    private static final long FIRST_TRIAL_KEYS = 1 << 16;

    // After a table that did not pay, this many times its rows go by before the next try.
    private static final int FIRST_PATIENCE = 16;
    private static final int LATER_PATIENCE = 64;

    private final long memory;
    private long trialKeys = FIRST_TRIAL_KEYS;
    private long rows;
    private long rowsToPass;

    CombineBudget(long memory) {
        this.memory = memory;
    }

    /** Whether to combine the next rows, or to pass them on as they are. */
    boolean admits(int count) {
        if (rowsToPass > 0) {
            rowsToPass -= count;
            return false;
        }
        rows += count;
        return true;
    }

    boolean hasGivenUp() {
        return rowsToPass > 0;
    }

    /** Whether to empty a table of this many keys and bytes now. */
    boolean isSpent(int keys, long bytes) {
        boolean full = bytes >= memory;
        // As with birthdays, n draws from d keys repeat about n²/2d times.
        double expectedKeys = (double) rows * rows / (2.0 * (rows - keys + 1));
        boolean futile = (full || keys >= trialKeys) && 2L * keys > rows && expectedKeys * bytes / keys > 2.0 * memory;
        if (futile) {
            rowsToPass = (trialKeys == FIRST_TRIAL_KEYS ? FIRST_PATIENCE : LATER_PATIENCE) * rows;
            // Keys that come round in order look unique until the second lap.
            trialKeys = Math.min(4 * trialKeys, Integer.MAX_VALUE);
        }
        if (full || futile) {
            rows = 0;
        }
        return full || futile;
    }
}
