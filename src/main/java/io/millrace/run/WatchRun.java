package io.millrace.run;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.millrace.core.MillraceException;
import io.millrace.pipeline.Delivery;
import io.millrace.pipeline.DryRun;
import io.millrace.pipeline.Pipeline;
import io.millrace.pipeline.Plan;
import io.millrace.pipeline.Settings;
import io.millrace.pipeline.Status;
import io.millrace.runtime.Cancellation;
import io.millrace.runtime.Engine;
import io.millrace.runtime.ExitHook;
import io.millrace.sink.Destination;
import io.millrace.sink.GrowingDirectory;
import io.millrace.source.watch.WatchRules;
import io.millrace.source.watch.WatchSource;
import io.millrace.storage.Location;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.RecoveryClaimMode;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs a request in Flink's STREAMING mode, and keeps its result up to date as the inputs change.
 *
 * <pre>{@code
 * Request request = Request.of(new WordCount(), Dataset.of("inbox")).toFile("counts.tsv").build();
 * new WatchRun(request, WatchOptions.DEFAULT, WatchListener.NONE).run();
 * }</pre>
 */
public final class WatchRun {
    private static final String NAME = "millrace";
    private static final long POLL_MILLIS = 20;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Request request;
    private final WatchOptions options;
    private final WatchListener listener;
    private final CountDownLatch stopped = new CountDownLatch(1);

    public WatchRun(Request request, WatchOptions options, WatchListener listener) {
        this.request = request;
        this.options = options;
        this.listener = listener;
    }

    /**
     * Watches until it is stopped or, with {@link WatchOptions#once}, has caught up. A detached client returns at once.
     *
     * @throws MillraceException if the request is wrong, the state is refused, or the job fails
     */
    public void run() {
        try (Engine engine = Engine.open(request.running())) {
            WatchSetup setup = WatchSetup.of(request, options, engine);
            try (StateDirectory state = StateDirectory.open(setup.state())) {
                run(engine, setup, state);
            } catch (IOException e) {
                throw MillraceException.failure(setup.state().toString(), e);
            }
        }
    }

    /** Makes {@link #run} cancel the job and return. Any thread may call it. The state stays. */
    public void stop() {
        stopped.countDown();
    }

    private void run(Engine engine, WatchSetup setup, StateDirectory state) throws IOException {
        StreamExecutionEnvironment environment =
                engine.newEnvironment(Settings.watch(state.checkpoints(), engine.isEmbedded()));
        boolean resumes = chooseStart(environment, setup, state);
        boolean delivered = state.dedicate(setup.purpose(), setup.destinations());
        build(environment, setup, state, !delivered);
        StatusPoll poll = new StatusPoll(IntStream.range(0, setup.destinations().size())
                .mapToObj(state::status)
                .toList());
        try {
            JobClient job =
                    environment.executeAsync("Millrace: watch, " + request.job().name());
            if (!engine.isDetached()) {
                listener.started(engine, job);
                follow(engine, job, poll, setup.destinations().get(0).location());
            }
        } catch (Exception e) {
            throw explain(e, resumes && !poll.hasAnswered() ? state : null);
        }
    }

    /** Points the job at the checkpoint to resume from, or clears the way for a new start, and says which. */
    private boolean chooseStart(StreamExecutionEnvironment environment, WatchSetup setup, StateDirectory state)
            throws IOException {
        Optional<String> savepoint = environment.getConfiguration().getOptional(StateRecoveryOptions.SAVEPOINT_PATH);
        if (savepoint.isPresent()) {
            setup.guard(state);
            state.makeWayFor(Location.of(savepoint.get()), setup.purpose());
            listener.note("resuming from the savepoint " + savepoint.get());
            return true;
        }
        Optional<Location> checkpoint = options.fresh() ? Optional.empty() : state.resume(setup.purpose());
        setup.guard(state);
        Destination result = setup.destinations().get(0);
        if (checkpoint.isPresent() && options.append() && state.hasCaughtUp() && !result.holdsResult()) {
            listener.note(result.location() + " is missing, and appended rows are not kept; reading the inputs again");
        } else if (checkpoint.isPresent()) {
            environment.configure(new Configuration()
                    .set(StateRecoveryOptions.SAVEPOINT_PATH, checkpoint.get().address())
                    .set(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE, true)
                    .set(StateRecoveryOptions.RESTORE_MODE, RecoveryClaimMode.CLAIM));
            listener.note("resuming from the state in " + setup.state());
            return true;
        }
        setup.checkColumns();
        state.clear();
        if (result instanceof GrowingDirectory directory) {
            directory.clear();
        }
        return false;
    }

    private void build(
            StreamExecutionEnvironment environment, WatchSetup setup, StateDirectory state, boolean republishes) {
        Plan plan = setup.plan();
        WatchRules rules = new WatchRules(options.interval(), options.settle(), options.append(), new DryRun(plan));
        WatchSource source = new WatchSource(plan.inputs(), request.splitSize(), rules, setup.purpose(), republishes);
        Pipeline pipeline = new Pipeline(plan, NAME, Pipeline.read(environment, NAME, source));
        List<Destination> destinations = setup.destinations();
        pipeline.deliver(Delivery.to(destinations.get(0), state.status(0)));
        if (destinations.size() > 1) {
            pipeline.deliverRejects(Delivery.to(destinations.get(1), state.status(1)));
        }
    }

    /** A job that finished would take its checkpoints with it, so even one that has caught up is cancelled. */
    private void follow(Engine engine, JobClient job, StatusPoll poll, Location result)
            throws IOException, InterruptedException {
        CompletableFuture<?> end = engine.resultOf(job);
        ExitHook cancellation = new ExitHook(
                () -> Cancellation.cancel(CompletableFuture.completedFuture(job), client -> end, PATIENCE));
        try (cancellation) {
            while (!end.isDone() && !stopped.await(POLL_MILLIS, MILLISECONDS)) {
                Optional<Status> status = poll.next();
                if (status.isPresent()) {
                    report(status.get(), result);
                }
            }
        }
        try {
            end.join();
        } catch (CompletionException e) {
            if (ExceptionUtils.findThrowable(e, JobCancellationException.class).isEmpty()) {
                throw e;
            }
        }
    }

    private void report(Status status, Location result) throws IOException {
        if (status.published() && request.output() instanceof Output.Stream out) {
            try (InputStream in = result.read(0)) {
                listener.show(in, out.stream());
            } catch (IOException e) {
                // A reader that has had enough, such as head, is no failure.
                if (!"Broken pipe".equals(e.getMessage())) {
                    throw MillraceException.failure("cannot write to the output", e);
                }
                stop();
            }
        }
        listener.caughtUp(status.report(), status.published());
        if (options.once()) {
            stop();
        }
    }

    /** Damage inside a checkpoint's files shows only when Flink restores them. */
    private static MillraceException explain(Exception failure, @Nullable StateDirectory restored) {
        MillraceException explained = Failures.explain(failure);
        boolean restoring = ExceptionUtils.findThrowableWithMessage(failure, "Could not restore")
                .isPresent();
        return restored != null && restoring ? restored.damaged(String.valueOf(explained.getMessage())) : explained;
    }
}
