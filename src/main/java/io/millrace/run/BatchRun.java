package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.pipeline.Delivery;
import io.millrace.pipeline.Mode;
import io.millrace.pipeline.Pipeline;
import io.millrace.pipeline.Plan;
import io.millrace.pipeline.Report;
import io.millrace.pipeline.Settings;
import io.millrace.runtime.Engine;
import io.millrace.sink.Destination;
import io.millrace.sink.PartDirectory;
import io.millrace.sink.SingleFile;
import io.millrace.source.BatchSource;
import io.millrace.source.Root;
import io.millrace.source.Survey;
import io.millrace.storage.Location;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Runs a request once, in Flink's BATCH mode, over the files that are there. */
public final class BatchRun {
    private static final String NAME = "millrace";

    /** A table in memory can be this many times the size of its text, counting what it leaves behind as it grows. */
    private static final int GROWTH_IN_MEMORY = 32;

    private static final long LARGEST_BROADCAST = 128 << 20;

    /** Nothing is known here of a cluster's heaps. */
    private static final long LARGEST_BROADCAST_ON_CLUSTER = 4 << 20;

    private final Request request;
    private final Engine engine;
    private final RunListener listener;

    /** The destinations that are streams, each with the path of its pipe or device if it is not the caller's stream. */
    private final List<Relay> relays = new ArrayList<>();

    private record Relay(StreamOutput parts, Output target) {}

    private BatchRun(Request request, Engine engine, RunListener listener) {
        this.request = request;
        this.engine = engine;
        this.listener = listener;
    }

    /**
     * Runs the job, and waits for it unless Flink's client is detached.
     *
     * @throws MillraceException if the request is wrong, or the job fails
     */
    public static Outcome run(Request request, RunListener listener) {
        try (Engine engine = Engine.open(request.running())) {
            return new BatchRun(request, engine, listener).run();
        }
    }

    private Outcome run() {
        List<Destination> destinations = new ArrayList<>(List.of(destinationOf(request.output())));
        if (request.rejects() != null) {
            destinations.add(destinationOf(new Output.File(request.rejects())));
        }
        Plan plan = savePipes(Planner.plan(request, Mode.BATCH, Root::of), destinations);
        List<Survey> surveys = Survey.of(plan.inputs());
        OutputGuard.checkSummary(request, engine, destinations, plan.inputs(), surveys);
        OutputGuard.prepare(destinations, plan.inputs(), surveys);
        plan.check(Survey.leads(surveys));

        StreamExecutionEnvironment environment = engine.newEnvironment(Settings.batch(engine.isEmbedded()));
        List<Long> sizes = surveys.stream().map(Survey::textSize).toList();
        Plan tuned = plan.with(plan.job().tunedFor(sizes, smallInput(environment.getParallelism())));
        Outcome outcome;
        try (Submission submission = new Submission(engine)) {
            build(
                    environment,
                    tuned,
                    surveys,
                    destinations.stream().map(submission::deliveryTo).toList());
            outcome = execute(
                    environment, surveys.stream().mapToLong(Survey::size).sum(), submission);
        }
        relays.forEach(BatchRun::copy);
        if (outcome instanceof Outcome.Finished finished) {
            listener.delivered(finished.report());
        }
        return outcome;
    }

    /** What has been read from a pipe cannot be read again, so an output that will be refused is refused first. */
    private Plan savePipes(Plan plan, List<Destination> destinations) {
        if (plan.inputs().stream().flatMap(input -> input.roots().stream()).noneMatch(Pipes::isPipe)) {
            return plan;
        }
        OutputGuard.prepare(destinations, List.of(), List.of());
        Pipes pipes = new Pipes(engine, request.standardInput());
        return plan.reading(plan.inputs().stream().map(pipes::save).toList());
    }

    private Destination destinationOf(Output output) {
        if (output instanceof Output.Directory directory) {
            try {
                return PartDirectory.at(OutputGuard.resolve(directory.path()), directory.format(), request.overwrite());
            } catch (IOException e) {
                throw MillraceException.failure(directory.path(), e);
            }
        }
        if (output instanceof Output.File file && !isDevice(file.path())) {
            return new SingleFile(OutputGuard.resolve(file.path()), request.overwrite());
        }
        if (!engine.isEmbedded()) {
            throw MillraceException.wrongCall(
                    "on a cluster a job needs -o FILE or -O DIR, at a path that every machine sees");
        }
        StreamOutput parts = StreamOutput.in(engine.scratchDirectory().resolve("relay" + relays.size()));
        relays.add(new Relay(parts, output));
        return parts.destination();
    }

    /** Such a path is written to, never replaced: {@code /dev/stdout} may well lead to a regular file. */
    static boolean isDevice(String path) {
        return path.matches("/dev/(stdout|stderr|fd/[0-9]+)|/proc/self/fd/[0-9]+") || Pipes.isPipe(Location.of(path));
    }

    private long smallInput(int parallelism) {
        if (!engine.isEmbedded()) {
            return LARGEST_BROADCAST_ON_CLUSTER;
        }
        long heap = Runtime.getRuntime().maxMemory();
        long memory = request.running().memory() > 0
                ? Math.min(heap, request.running().memory())
                : heap;
        return Math.min(LARGEST_BROADCAST, memory / GROWTH_IN_MEMORY / parallelism);
    }

    private void build(
            StreamExecutionEnvironment environment, Plan plan, List<Survey> surveys, List<Delivery> deliveries) {
        BatchSource source = new BatchSource(
                plan.inputs(), request.splitSize(), plan.job().broadcastInputs(), Survey.countFiles(surveys));
        Pipeline pipeline = new Pipeline(plan, NAME, Pipeline.read(environment, NAME, source));
        pipeline.deliver(deliveries.get(0));
        deliveries.stream().skip(1).forEach(pipeline::deliverRejects);
    }

    private Outcome execute(StreamExecutionEnvironment environment, long inputBytes, Submission submission) {
        try {
            JobClient job =
                    submission.submit(environment, "Millrace: " + request.job().name());
            if (engine.isDetached()) {
                return new Outcome.Detached(job.getJobID());
            }
            listener.started(engine, job, inputBytes);
            List<Report> reports = submission.await().getAccumulatorResult(Pipeline.REPORT);
            return new Outcome.Finished(reports.get(0));
        } catch (Exception e) {
            throw engine.isEmbedded() ? Failures.explain(e) : Failures.explainOnCluster(e);
        } finally {
            listener.ended();
        }
    }

    private static void copy(Relay relay) {
        String name = relay.target instanceof Output.File file ? file.path() : "the output";
        try (OutputStream device = relay.target instanceof Output.File ? new FileOutputStream(name, true) : null) {
            relay.parts.copyTo(device != null ? device : ((Output.Stream) relay.target).stream());
        } catch (IOException e) {
            // A reader that has had enough, such as head, is no failure.
            if (!"Broken pipe".equals(e.getMessage())) {
                throw MillraceException.failure("cannot write to " + name, e);
            }
        }
    }
}
