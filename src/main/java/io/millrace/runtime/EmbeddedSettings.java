package io.millrace.runtime;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.RpcOptions;
import org.apache.flink.configuration.SecurityOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.configuration.WebOptions;
import org.apache.flink.runtime.memory.MemoryManager;
import org.apache.flink.runtime.taskexecutor.TaskExecutorResourceUtils;

/** The Flink configuration of an embedded cluster. */
final class EmbeddedSettings {
    /** All-to-all exchanges that one job may have open at once. */
    private static final int EXCHANGES = 8;

    /** Buffers for each task of an exchange, beyond the one that each of its receivers needs. */
    private static final int SPARE_BUFFERS = 16;

    private static final int LARGEST_BUFFER = 128 << 10;
    private static final long NETWORK_BYTES_PER_CORE = 20 << 20;

    /** No message is lost inside one process, so a timeout could only misfire, after Ctrl-Z or a laptop's sleep. */
    private static final Duration NEVER = Duration.ofDays(100);

    private EmbeddedSettings() {}

    static Configuration of(RunOptions options, int parallelism, Path scratch) {
        Configuration settings = new Configuration()
                .set(TaskManagerOptions.NUM_TASK_SLOTS, parallelism)
                .set(TaskManagerOptions.MANAGED_MEMORY_SIZE, new MemorySize(workingMemory(options)))
                .set(CoreOptions.TMP_DIRS, scratch.toString())
                .set(WebOptions.TMP_DIR, scratch.toString())
                .set(RpcOptions.ASK_TIMEOUT_DURATION, NEVER)
                .set(HeartbeatManagerOptions.HEARTBEAT_TIMEOUT, NEVER)
                // Heartbeats carry the accumulators, and so a running job's progress.
                .set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofMillis(500));
        sizeNetworkBuffers(settings, parallelism);
        stayOnLoopback(settings);
        startQuickly(settings);
        options.publicFlinkOptions().forEach(settings::setString);
        return TaskExecutorResourceUtils.adjustForLocalExecution(settings);
    }

    private static long workingMemory(RunOptions options) {
        if (options.memory() > 0) {
            return options.memory();
        }
        return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize() / 2;
    }

    /** Flink allocates all buffers at the start, and their number grows as the square, so they shrink to fit. */
    private static void sizeNetworkBuffers(Configuration settings, int parallelism) {
        long buffers = (long) EXCHANGES * parallelism * (parallelism + SPARE_BUFFERS);
        long budget = NETWORK_BYTES_PER_CORE * Runtime.getRuntime().availableProcessors();
        long size =
                Math.max(MemoryManager.MIN_PAGE_SIZE, Math.min(LARGEST_BUFFER, Long.highestOneBit(budget / buffers)));
        settings.set(TaskManagerOptions.MEMORY_SEGMENT_SIZE, new MemorySize(size));
        settings.set(TaskManagerOptions.NETWORK_MEMORY_MIN, new MemorySize(size * buffers));
    }

    private static void stayOnLoopback(Configuration settings) {
        String loopback = InetAddress.getLoopbackAddress().getHostAddress();
        settings.set(JobManagerOptions.BIND_HOST, loopback)
                .set(TaskManagerOptions.BIND_HOST, loopback)
                .set(RestOptions.ADDRESS, loopback)
                .set(RestOptions.BIND_ADDRESS, loopback)
                .set(RestOptions.BIND_PORT, "0")
                .set(WebOptions.SUBMIT_ENABLE, false)
                .set(JobManagerOptions.RETRIEVE_TASK_MANAGER_HOSTNAME, false);
    }

    /** These delays gather the requests of many jobs and machines, and the tokens are for other machines. */
    private static void startQuickly(Configuration settings) {
        settings.set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO)
                .set(ResourceManagerOptions.DECLARE_NEEDED_RESOURCE_DELAY, Duration.ZERO)
                .set(JobManagerOptions.SLOT_REQUEST_MAX_INTERVAL, Duration.ZERO)
                .set(SecurityOptions.DELEGATION_TOKENS_ENABLED, false);
    }
}
