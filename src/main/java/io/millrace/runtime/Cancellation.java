package io.millrace.runtime;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.flink.core.execution.JobClient;

/** Stops a job that nobody will wait for any more. A cluster would otherwise run it on after Ctrl-C. */
public final class Cancellation {
    private Cancellation() {}

    /**
     * Cancels a job unless it has ended, and gives its operators a while to clean up.
     *
     * @param job completes when the job has been submitted
     * @param ending gives the future that completes when the job ends
     */
    public static void cancel(
            CompletableFuture<JobClient> job, Function<JobClient, CompletableFuture<?>> ending, Duration patience) {
        job.thenCompose(client -> cancel(client, ending.apply(client)))
                .orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(failure -> null)
                .join();
    }

    private static CompletableFuture<?> cancel(JobClient job, CompletableFuture<?> end) {
        return end.isDone() ? end : job.cancel().thenCompose(accepted -> end);
    }
}
