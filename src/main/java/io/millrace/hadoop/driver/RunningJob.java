package io.millrace.hadoop.driver;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.millrace.hadoop.task.Links;
import io.millrace.hadoop.task.MapReduceGraph;
import io.millrace.runtime.Engine;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobContext;
import org.apache.hadoop.mapred.JobContextImpl;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.util.ShutdownHookManager;

/** A job from the setup of its output on. Unless it is committed first, closing it or ending the process aborts it. */
final class RunningJob implements AutoCloseable {
    private static final int CANCEL_SECONDS = 5;

    private final JobContext context;
    private final OutputCommitter committer;
    private final Runnable exitHook;
    private volatile Runnable cancellation = () -> {};
    private boolean settled;

    RunningJob(StagedJob staged, Links links) throws Exception {
        context = new JobContextImpl(staged.settings(), staged.id());
        committer = MapReduceGraph.newCommitter(staged.settings(), staged.id());
        committer.setupJob(context);
        exitHook = () -> IOUtils.closeAllQuietly(this::abort, links);
        // Hooks of a higher priority run before Hadoop closes its file systems.
        ShutdownHookManager.get().addShutdownHook(exitHook, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
    }

    JobExecutionResult execute(StreamExecutionEnvironment environment, Engine engine) throws Exception {
        try (var unused = TemporaryClassLoaderContext.of(RunningJob.class.getClassLoader())) {
            JobClient client = environment.executeAsync("MapReduce: " + context.getJobName());
            CompletableFuture<JobExecutionResult> result = engine.resultOf(client);
            cancellation = () -> cancel(client, result);
            return result.get();
        }
    }

    /** Waits, so that no task writes into the output after it has been cleared. */
    private static void cancel(JobClient client, CompletableFuture<?> result) {
        if (!result.isDone()) {
            client.cancel()
                    .thenCompose(accepted -> result)
                    .orTimeout(CANCEL_SECONDS, SECONDS)
                    .exceptionally(failure -> null)
                    .join();
        }
    }

    synchronized void commit() throws IOException {
        if (settled) {
            throw new IOException("the job was stopped");
        }
        committer.commitJob(context);
        settled = true;
    }

    private synchronized void abort() throws IOException {
        if (!settled) {
            settled = true;
            cancellation.run();
            committer.abortJob(context, JobStatus.State.FAILED);
        }
    }

    @Override
    public void close() throws IOException {
        abort();
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(exitHook);
        }
    }
}
