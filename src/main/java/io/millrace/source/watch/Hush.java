package io.millrace.source.watch;

import org.jspecify.annotations.Nullable;

/**
 * Holds the enumerator back from the start of a checkpoint until the job is known to go on. Any checkpoint may be the
 * savepoint of {@code flink stop}, and an event that reaches a reader as it ends makes the stop fail.
 */
final class Hush {
    private long begun;
    private long outlived;
    private @Nullable Runnable held;

    void beginAt(long checkpoint) {
        begun = checkpoint;
    }

    /** Takes the step now, or when the hush ends. Only one step waits at a time. */
    void whenOver(Runnable step) {
        held = step;
        release();
    }

    /** The job has outlived this checkpoint. The news of an aborted one can come before its beginning. */
    void endAfter(long checkpoint) {
        outlived = Math.max(outlived, checkpoint);
        release();
    }

    void end() {
        endAfter(begun);
    }

    private void release() {
        Runnable step = held;
        if (step != null && outlived >= begun) {
            held = null;
            step.run();
        }
    }
}
