package io.millrace.runtime;

import static org.apache.flink.runtime.rpc.RpcUtils.INF_TIMEOUT;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.JobID;
import org.apache.flink.client.deployment.application.EmbeddedJobClient;
import org.apache.flink.runtime.client.JobExecutionException;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.util.concurrent.ScheduledExecutor;

/** A client that hears of its job's end at once, where Flink's own asks every 100 ms. */
final class DirectJobClient extends EmbeddedJobClient {
    private final CompletableFuture<JobExecutionResult> result;

    /** The job fails too if {@code clusterFailure} completes, since no result would ever come. */
    DirectJobClient(
            JobID job,
            DispatcherGateway dispatcher,
            ScheduledExecutor scheduler,
            CompletableFuture<JobResult> clusterFailure,
            ClassLoader classLoader) {
        super(job, dispatcher, scheduler, INF_TIMEOUT, classLoader);
        this.result = dispatcher
                .requestJobResult(job, INF_TIMEOUT)
                .applyToEither(clusterFailure, end -> unwrap(end, classLoader));
    }

    private static JobExecutionResult unwrap(JobResult end, ClassLoader classLoader) {
        try {
            return end.toJobExecutionResult(classLoader);
        } catch (JobExecutionException | IOException | ClassNotFoundException e) {
            throw new CompletionException(e);
        }
    }

    @Override
    public CompletableFuture<JobExecutionResult> getJobExecutionResult() {
        return result.copy();
    }
}
