package io.millrace.runtime;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.apache.flink.api.dag.Pipeline;
import org.apache.flink.client.deployment.executors.PipelineExecutorUtils;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.PipelineExecutor;
import org.apache.flink.core.execution.PipelineExecutorFactory;
import org.apache.flink.core.execution.PipelineExecutorServiceLoader;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.util.InstantiationUtil;

/** Takes an environment's jobs to an embedded cluster, once that has started. */
final class EmbeddedExecutor implements PipelineExecutorServiceLoader, PipelineExecutorFactory, PipelineExecutor {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final CompletableFuture<EmbeddedCluster> cluster;
    private final Queue<CompletableFuture<JobClient>> jobs = new ConcurrentLinkedQueue<>();

    EmbeddedExecutor(CompletableFuture<EmbeddedCluster> cluster) {
        this.cluster = cluster;
    }

    @Override
    public CompletableFuture<JobClient> execute(Pipeline pipeline, Configuration settings, ClassLoader classLoader)
            throws Exception {
        StreamGraph graph = PipelineExecutorUtils.getStreamGraph(pipeline, settings);
        graph.serializeUserDefinedInstances();
        // The cluster changes the graph that it is given, and no network makes a copy for it.
        StreamGraph copy = InstantiationUtil.clone(graph, classLoader);
        CompletableFuture<JobClient> job = cluster.thenCompose(started -> started.submit(copy, classLoader));
        jobs.add(job);
        return job;
    }

    boolean hasJobs() {
        return !jobs.isEmpty();
    }

    /** Cancels the jobs that still run, and gives their operators a moment to clean up. */
    void cancelJobs() {
        jobs.forEach(job -> Cancellation.cancel(job, JobClient::getJobExecutionResult, PATIENCE));
    }

    @Override
    public String getName() {
        return "millrace-embedded";
    }

    @Override
    public Stream<String> getExecutorNames() {
        return Stream.of(getName());
    }

    @Override
    public boolean isCompatibleWith(Configuration settings) {
        return true;
    }

    @Override
    public PipelineExecutorFactory getExecutorFactory(Configuration settings) {
        return this;
    }

    @Override
    public PipelineExecutor getExecutor(Configuration settings) {
        return this;
    }
}
