package io.millrace.source.watch;

import org.jspecify.annotations.Nullable;

/**
 * Holds the enumerator back from the start of a checkpoint until the job is known to go on. Any checkpoint may be the
 * savepoint of {@code flink stop}, and an event that reaches a reader as it ends makes the stop fail.
 */
final class Hush {
    private static final long NONE = -1;

    private long checkpoint = NONE;
    private @Nullable Runnable held;

    void beginAt(long started) {
        checkpoint = started;
    }

    /** Takes the step now, or when the hush ends. Only one step waits at a time. */
    void whenOver(Runnable step) {
        if (checkpoint == NONE) {
            step.run();
        } else {
            held = step;
        }
    }

    /** The job has outlived this checkpoint. */
    void endAfter(long outlived) {
        if (outlived >= checkpoint) {
            end();
        }
    }

    void end() {
        Runnable step = held;
        checkpoint = NONE;
        held = null;
        if (step != null) {
            step.run();
        }
    }
}
