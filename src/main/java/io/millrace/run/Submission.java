package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.pipeline.Delivery;
import io.millrace.runtime.Cancellation;
import io.millrace.runtime.Engine;
import io.millrace.runtime.ExitHook;
import io.millrace.sink.Destination;
import io.millrace.sink.Workspace;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.concurrent.FutureUtils;

/** A batch job in its client's care. Unless it is detached, it ends when the client does, and leaves no workspace. */
final class Submission implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Engine engine;
    private final List<Workspace> workspaces = new CopyOnWriteArrayList<>();
    private final CompletableFuture<JobClient> job = new CompletableFuture<>();
    private final CompletableFuture<JobExecutionResult> result = new CompletableFuture<>();
    private final ExitHook exitHook;

    Submission(Engine engine) {
        this.engine = engine;
        this.exitHook = new ExitHook(this::cleanUp);
    }

    Delivery deliveryTo(Destination destination) {
        try {
            Workspace workspace = Workspace.forNewRun(destination);
            workspaces.add(engine.isEmbedded() ? workspace : workspace.announce());
            return new Delivery(destination, workspaces.get(workspaces.size() - 1), null);
        } catch (IOException e) {
            throw MillraceException.failure("cannot write " + destination.location(), e);
        }
    }

    JobClient submit(StreamExecutionEnvironment environment, String name) throws Exception {
        JobClient client = environment.executeAsync(name);
        if (engine.isDetached()) {
            workspaces.clear();
        } else {
            FutureUtils.forward(engine.resultOf(client), result);
            job.complete(client);
        }
        return client;
    }

    JobExecutionResult await() {
        return result.join();
    }

    /** A writer may have outlived the committer, which otherwise clears up. */
    private void cleanUp() {
        Cancellation.cancel(job, client -> result, PATIENCE);
        for (Workspace workspace : workspaces) {
            IOUtils.closeAllQuietly(workspace::withdraw, workspace::remove);
        }
    }

    @Override
    public void close() {
        // If the job has not been submitted by now, or is detached, there is none to wait for.
        job.cancel(false);
        exitHook.close();
    }
}
