package io.millrace.hadoop.task;

import io.millrace.core.MillraceException;
import io.millrace.hadoop.Exceptions;
import io.millrace.hadoop.HadoopSettings;
import io.millrace.hadoop.PortableJobConf;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.streaming.api.operators.StreamingRuntimeContext;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.flink.util.function.SupplierWithException;
import org.apache.flink.util.function.ThrowingConsumer;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs Hadoop tasks one after another in a Flink task. It loads the program's classes for itself, because programs take
 * it for granted that no other task touches their static fields.
 */
final class TaskHost implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TaskHost.class);

    private final JobSpec spec;
    private final StreamingRuntimeContext context;
    private final Path directory;
    private final ClassLoader parent;
    private final URLClassLoader classes;
    private final JobConf job;
    private final @Nullable Links links;
    private final boolean reloads;
    private final Counters counters = new Counters();

    TaskHost(JobSpec spec, StreamingRuntimeContext context) throws IOException {
        this.spec = spec;
        this.context = context;
        SameProcess driver = SameProcess.find(spec.id());
        directory = driver != null
                ? driver.directory()
                : context.getDistributedCache().getFile(spec.id()).toPath();
        parent = driver != null ? driver.parent() : context.getUserCodeClassLoader();
        classes = spec.files().newClassLoader(directory, parent);
        job = new PortableJobConf(spec.settings(), classes);
        job.getCredentials().readFields(new DataInputStream(new ByteArrayInputStream(spec.credentials())));
        spec.files().announce(directory, job);
        links = driver != null ? null : new Links(spec.files(), directory);
        if (links != null) {
            spec.files().readdress(directory, job);
            HadoopSettings.useOwnCredentials(context.getTaskManagerRuntimeInfo().getConfiguration(), job);
            context.registerUserCodeClassLoaderReleaseHookIfAbsent(spec.id(), links::close);
        }
        reloads = call("loading the job's classes", () -> StaticFields.keepState(job));
    }

    JobConf job() {
        return job;
    }

    /** Runs code that calls the program's, and puts whatever that throws into words. */
    <T> T call(String subject, SupplierWithException<T, Exception> code) {
        try (var unused = TemporaryClassLoaderContext.of(classes)) {
            return code.get();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            LOG.warn("Failure in {}", subject, e);
            throw MillraceException.failure(subject + ": " + Exceptions.describe(e));
        }
    }

    void run(TaskType type, int number, ThrowingConsumer<Attempt, Exception> task) {
        if (links != null) {
            // Another TaskManager may share the working directory, and have finished with the copy that it linked to.
            links.make();
        }
        TaskAttemptID id = new TaskAttemptID(
                new TaskID(JobID.forName(spec.id()), type, number),
                context.getTaskInfo().getAttemptNumber());
        counters.incrAllCounters(call((type == TaskType.MAP ? "map" : "reduce") + " task " + number, () -> {
            try (URLClassLoader fresh = reloads ? spec.files().newClassLoader(directory, parent) : null) {
                JobConf own = new PortableJobConf(job, fresh == null ? classes : fresh);
                Thread.currentThread().setContextClassLoader(own.getClassLoader());
                return new Attempt(own, id).run(task);
            }
        }));
    }

    void reportCounters() {
        ListAccumulator<byte[]> accumulator = new ListAccumulator<>();
        accumulator.add(WritableUtils.toByteArray(counters));
        context.addAccumulator(MapReduceGraph.COUNTERS, accumulator);
    }

    @Override
    public void close() throws IOException {
        classes.close();
    }
}
