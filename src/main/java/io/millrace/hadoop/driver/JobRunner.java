package io.millrace.hadoop.driver;

import static org.apache.commons.lang3.exception.ExceptionUtils.getRootCause;

import io.millrace.core.MillraceException;
import io.millrace.hadoop.Exceptions;
import io.millrace.hadoop.task.JobFiles;
import io.millrace.hadoop.task.JobSpec;
import io.millrace.hadoop.task.Links;
import io.millrace.hadoop.task.MapReduceGraph;
import io.millrace.hadoop.task.SameProcess;
import io.millrace.hadoop.task.StaticFields;
import io.millrace.pipeline.Settings;
import io.millrace.runtime.Engine;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.ExceptionUtils;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobCounter;
import org.slf4j.LoggerFactory;

/** Takes one job after another from Hadoop's staging directory to its end on Flink. */
final class JobRunner {
    /** Whether tasks use the driver's static fields, and so run one at a time. Unset, the fields themselves decide. */
    private static final String SHARE_STATICS = "millrace.share.statics";

    private final Engine engine;
    private final Class<?> driver;
    private final DriverClasses program;

    JobRunner(Engine engine, Class<?> driver, DriverClasses program) {
        this.engine = engine;
        this.driver = driver;
        this.program = program;
    }

    /** Throws if the job cannot start. A job that starts and then fails is an outcome. */
    JobOutcome run(StagedJob staged) throws IOException {
        Unsupported.refuseAny(staged.settings());
        ClassLoader submitter = Thread.currentThread().getContextClassLoader();
        try (JobDirectory directory = new JobDirectory(engine.scratchDirectory(), staged)) {
            JobFiles files = directory.fill(program.classPath());
            program.add(files.classPath().stream()
                    .skip(program.classPath().size())
                    .map(directory.path()::resolve)
                    .toList());
            try (Links links = new Links(files, directory.path())) {
                staged.settings().setClassLoader(submitter);
                if (engine.isEmbedded()) {
                    links.make();
                }
                return run(staged, links, submitter);
            }
        }
    }

    private JobOutcome run(StagedJob staged, Links links, ClassLoader submitter) throws IOException {
        Instant start = Instant.now();
        JobConf job = staged.settings();
        JobSpec spec = staged.toSpec(links.files(), engine.isEmbedded());
        Counters counters = new Counters();
        List<String> notes = List.of();
        String failure = null;
        try (RunningJob running = new RunningJob(staged, links)) {
            Optional<Field> shared =
                    job.get(SHARE_STATICS) == null ? StaticFields.findShared(job, driver) : Optional.empty();
            boolean sharing = engine.isEmbedded() && job.getBoolean(SHARE_STATICS, shared.isPresent());
            notes = shared.filter(field -> sharing).map(JobRunner::noteOn).stream()
                    .toList();
            try (var unused = engine.isEmbedded()
                    ? SameProcess.lend(spec.id(), links.directory(), sharing ? submitter : program.getParent())
                    : null) {
                counters = MapReduceGraph.countersOf(running.execute(lay(spec, links.directory(), sharing), engine));
            }
            counters.incrCounter(JobCounter.TOTAL_LAUNCHED_MAPS, spec.splits().size());
            counters.incrCounter(JobCounter.TOTAL_LAUNCHED_REDUCES, spec.reduces());
            running.commit();
        } catch (Exception | LinkageError e) {
            LoggerFactory.getLogger(JobRunner.class).warn("Job {} failed", spec.id(), e);
            failure = Exceptions.describe(ExceptionUtils.findThrowable(e, MillraceException.class)
                    .map(Throwable.class::cast)
                    .orElseGet(() -> getRootCause(e)));
        }
        return new JobOutcome(job.getJobName(), Duration.between(start, Instant.now()), counters, notes, failure);
    }

    private StreamExecutionEnvironment lay(JobSpec spec, Path directory, boolean oneAtATime) {
        // Flink hands this class loader to its tasks, which load the program for themselves.
        try (var unused = TemporaryClassLoaderContext.of(JobRunner.class.getClassLoader())) {
            StreamExecutionEnvironment environment = engine.newEnvironment(Settings.batch(engine.isEmbedded()));
            if (!engine.isEmbedded()) {
                environment.registerCachedFile(directory.toUri().toString(), spec.id());
            }
            MapReduceGraph.add(spec, oneAtATime ? 1 : environment.getParallelism(), environment);
            return environment;
        }
    }

    private static String noteOn(Field shared) {
        return "tasks ran one at a time, since they may share the static field "
                + shared.getDeclaringClass().getName() + "." + shared.getName() + "; -D " + SHARE_STATICS
                + "=false gives each its own, as YARN does";
    }
}
