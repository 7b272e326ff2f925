package io.millrace.run;

import io.millrace.core.MillraceException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to watch.
 *
 * @param interval the time between looks at the inputs
 * @param settle how long a file must be still before what waits in it is taken as it stands
 * @param state the directory for checkpoints; null for a hidden one beside the output
 * @param fresh whether to discard any state, and start over
 * @param once whether to end on catching up
 * @param append whether to add only the new rows, as new parts of the output directory
 */
public record WatchOptions(
        Duration interval, Duration settle, @Nullable String state, boolean fresh, boolean once, boolean append) {
    public static final WatchOptions DEFAULT =
            new WatchOptions(Duration.ofSeconds(1), Duration.ofMinutes(1), null, false, false, false);

    /** Catches up, publishes and ends. */
    public static final WatchOptions ONCE =
            new WatchOptions(DEFAULT.interval, DEFAULT.settle, null, false, true, false);

    public WatchOptions {
        if (interval.toMillis() < 1 || settle.isNegative()) {
            throw MillraceException.wrongCall("--interval must be at least 1ms, and --settle cannot be negative");
        }
    }
}
