package io.millrace.runtime;

import static org.apache.flink.runtime.rpc.RpcUtils.INF_TIMEOUT;

import java.io.File;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.application.SingleJobApplication;
import org.apache.flink.runtime.blob.BlobCacheService;
import org.apache.flink.runtime.blob.BlobServer;
import org.apache.flink.runtime.blob.VoidBlobStore;
import org.apache.flink.runtime.clusterframework.types.ResourceID;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.dispatcher.DispatcherId;
import org.apache.flink.runtime.dispatcher.DispatcherOperationCaches;
import org.apache.flink.runtime.dispatcher.MemoryArchivedApplicationStore;
import org.apache.flink.runtime.dispatcher.PartialDispatcherServices;
import org.apache.flink.runtime.dispatcher.SessionDispatcherFactory;
import org.apache.flink.runtime.dispatcher.VoidHistoryServerArchivist;
import org.apache.flink.runtime.dispatcher.runner.DefaultDispatcherRunnerFactory;
import org.apache.flink.runtime.entrypoint.ClusterInformation;
import org.apache.flink.runtime.entrypoint.WorkingDirectory;
import org.apache.flink.runtime.externalresource.ExternalResourceInfoProvider;
import org.apache.flink.runtime.heartbeat.HeartbeatServices;
import org.apache.flink.runtime.highavailability.HighAvailabilityServices;
import org.apache.flink.runtime.highavailability.nonha.embedded.EmbeddedHaServices;
import org.apache.flink.runtime.jobmanager.HaServicesPersistenceComponentFactory;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.metrics.MetricRegistryConfiguration;
import org.apache.flink.runtime.metrics.MetricRegistryImpl;
import org.apache.flink.runtime.metrics.groups.JobManagerMetricGroup;
import org.apache.flink.runtime.resourcemanager.ResourceManagerGateway;
import org.apache.flink.runtime.resourcemanager.ResourceManagerId;
import org.apache.flink.runtime.resourcemanager.ResourceManagerServiceImpl;
import org.apache.flink.runtime.resourcemanager.StandaloneResourceManagerFactory;
import org.apache.flink.runtime.rest.SessionRestEndpointFactory;
import org.apache.flink.runtime.rest.handler.legacy.metrics.MetricFetcherImpl;
import org.apache.flink.runtime.rpc.FatalErrorHandler;
import org.apache.flink.runtime.rpc.RpcService;
import org.apache.flink.runtime.rpc.RpcSystem;
import org.apache.flink.runtime.security.token.DelegationTokenReceiverRepository;
import org.apache.flink.runtime.security.token.NoOpDelegationTokenManager;
import org.apache.flink.runtime.taskexecutor.TaskManagerRunner;
import org.apache.flink.runtime.webmonitor.WebMonitorEndpoint;
import org.apache.flink.runtime.webmonitor.retriever.LeaderGatewayRetriever;
import org.apache.flink.runtime.webmonitor.retriever.impl.RpcGatewayRetriever;
import org.apache.flink.runtime.webmonitor.retriever.impl.RpcMetricQueryServiceRetriever;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.Reference;
import org.apache.flink.util.concurrent.ExecutorThreadFactory;
import org.apache.flink.util.concurrent.FixedRetryStrategy;
import org.apache.flink.util.concurrent.RetryStrategy;
import org.jspecify.annotations.Nullable;

/**
 * Flink's ResourceManager, Dispatcher and one TaskManager, in this process.
 *
 * <p>Flink's {@code MiniCluster} joins the same parts. But it always opens a REST port that accepts jobs, starts a
 * second RPC service, and fails where the machine's name does not resolve.
 */
final class EmbeddedCluster implements AutoCloseable {
    private static final String HOST = "localhost";
    private static final int IO_THREADS = 4;

    /** Closed last in, first out. */
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private final CompletableFuture<JobResult> failure = new CompletableFuture<>();
    private final FatalErrorHandler onFatalError = failure::completeExceptionally;
    private final Configuration settings;
    private final WorkingDirectory directory;
    private final ExecutorService io;
    private final HighAvailabilityServices leaders;
    private final HeartbeatServices heartbeats;
    private final BlobServer blobs;
    private final RpcService rpc;
    private final MetricRegistryImpl metrics;
    private final LeaderGatewayRetriever<ResourceManagerGateway> resourceManager;
    private final LeaderGatewayRetriever<DispatcherGateway> dispatcher;
    private final @Nullable URI dashboard;

    EmbeddedCluster(Configuration settings, boolean withDashboard) throws Exception {
        this.settings = settings;
        try {
            directory = WorkingDirectory.create(
                    new File(ConfigurationUtils.getRandomTempDirectory(settings), "flink-" + ResourceID.generate()));
            parts.push(directory::delete);
            io = Executors.newFixedThreadPool(IO_THREADS, new ExecutorThreadFactory("millrace-cluster-io"));
            parts.push(io::shutdown);
            leaders = own(new EmbeddedHaServices(io));
            heartbeats = HeartbeatServices.fromConfiguration(settings);
            blobs = own(new BlobServer(
                    settings, Reference.borrowed(directory.getBlobStorageDirectory()), new VoidBlobStore()));
            blobs.start();
            RpcSystem rpcSystem = own(loadRpcSystem(settings));
            rpc = own(rpcSystem.localServiceBuilder(settings).createAndStart());
            metrics = own(new MetricRegistryImpl(MetricRegistryConfiguration.fromConfiguration(
                    settings, rpcSystem.getMaximumMessageSizeInBytes(settings))));

            RetryStrategy retries = new FixedRetryStrategy(100, Duration.ofMillis(10));
            resourceManager =
                    new RpcGatewayRetriever<>(rpc, ResourceManagerGateway.class, ResourceManagerId::fromUuid, retries);
            dispatcher = new RpcGatewayRetriever<>(rpc, DispatcherGateway.class, DispatcherId::fromUuid, retries);
            leaders.getResourceManagerLeaderRetriever().start(resourceManager);
            leaders.getDispatcherLeaderRetriever().start(dispatcher);

            dashboard = withDashboard ? startDashboard() : null;
            startDispatcher();
            startResourceManager();
            startTaskManager();
        } catch (Exception | Error e) {
            close();
            throw e;
        }
    }

    CompletableFuture<JobClient> submit(StreamGraph graph, ClassLoader classLoader) {
        return dispatcher
                .getFuture()
                .thenCompose(gateway -> gateway.submitApplication(new SingleJobApplication(graph), INF_TIMEOUT)
                        .thenApply(accepted -> new DirectJobClient(
                                graph.getJobID(), gateway, rpc.getScheduledExecutor(), failure, classLoader)));
    }

    Optional<URI> dashboard() {
        return Optional.ofNullable(dashboard);
    }

    @Override
    public void close() {
        IOUtils.closeAllQuietly(parts);
    }

    /** Flink's loader copies a jar out on each start, and its classes cannot be in a class-data archive. */
    private static RpcSystem loadRpcSystem(Configuration settings) {
        return ServiceLoader.load(RpcSystem.class).findFirst().orElseGet(() -> RpcSystem.load(settings));
    }

    private URI startDashboard() throws Exception {
        metrics.startQueryService(rpc, null);
        ScheduledExecutorService threads =
                WebMonitorEndpoint.createExecutorService(2, Thread.NORM_PRIORITY, "Dashboard");
        WebMonitorEndpoint<?> endpoint = own(SessionRestEndpointFactory.INSTANCE.createRestEndpoint(
                settings,
                dispatcher,
                resourceManager,
                blobs,
                threads,
                MetricFetcherImpl.fromConfiguration(
                        settings, new RpcMetricQueryServiceRetriever(rpc), dispatcher, threads),
                leaders.getClusterRestEndpointLeaderElection(),
                onFatalError));
        endpoint.start();
        return URI.create(endpoint.getRestBaseUrl());
    }

    private void startDispatcher() throws Exception {
        PartialDispatcherServices services = new PartialDispatcherServices(
                settings,
                leaders,
                resourceManager,
                blobs,
                heartbeats,
                () -> JobManagerMetricGroup.createJobManagerMetricGroup(metrics, HOST),
                new MemoryArchivedApplicationStore(),
                onFatalError,
                VoidHistoryServerArchivist.INSTANCE,
                metrics.getMetricQueryServiceGatewayRpcAddress(),
                io,
                new DispatcherOperationCaches(),
                List.of());
        own(DefaultDispatcherRunnerFactory.createSessionRunner(SessionDispatcherFactory.INSTANCE)
                .createDispatcherRunner(
                        leaders.getDispatcherLeaderElection(),
                        onFatalError,
                        new HaServicesPersistenceComponentFactory(leaders),
                        io,
                        rpc,
                        services));
    }

    private void startResourceManager() throws Exception {
        own(ResourceManagerServiceImpl.create(
                        StandaloneResourceManagerFactory.getInstance(),
                        settings,
                        ResourceID.generate(),
                        rpc,
                        leaders,
                        heartbeats,
                        new NoOpDelegationTokenManager(),
                        onFatalError,
                        new ClusterInformation(HOST, blobs.getPort()),
                        null,
                        metrics,
                        HOST,
                        io))
                .start();
    }

    private void startTaskManager() throws Exception {
        BlobCacheService blobCache = own(new BlobCacheService(
                settings,
                Reference.borrowed(directory.getBlobStorageDirectory()),
                new VoidBlobStore(),
                new InetSocketAddress(InetAddress.getLoopbackAddress(), blobs.getPort())));
        own(TaskManagerRunner.startTaskManager(
                        settings,
                        ResourceID.generate(),
                        rpc,
                        leaders,
                        heartbeats,
                        metrics,
                        blobCache,
                        /* localCommunicationOnly= */ true,
                        ExternalResourceInfoProvider.NO_EXTERNAL_RESOURCES,
                        directory.createSubWorkingDirectory("taskmanager"),
                        onFatalError,
                        new DelegationTokenReceiverRepository(settings, null)))
                .start();
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }
}
