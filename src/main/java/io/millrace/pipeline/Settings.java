package io.millrace.pipeline;

import io.millrace.storage.Location;
import java.time.Duration;
import java.util.List;
import org.apache.flink.api.common.BatchShuffleMode;
import org.apache.flink.api.common.ExecutionConfig.ClosureCleanerLevel;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.state.rocksdb.EmbeddedRocksDBStateBackend;
import org.apache.flink.state.rocksdb.RocksDBConfigurableOptions;
import org.apache.flink.state.rocksdb.RocksDBOptions;
import org.rocksdb.CompressionType;

/** The Flink options that a pipeline runs best with. */
public final class Settings {
    private static final int RESTARTS = 3;
    private static final int RESTARTS_ON_CLUSTER = 7;

    private Settings() {}

    /**
     * Tasks hold their data themselves until a round ends, so Flink's blocking shuffle would only write it all once more.
     * A pipelined one needs every task running at once, and a failure restarts them all.
     */
    public static Configuration batch(boolean embedded) {
        Configuration settings = common().set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.BATCH)
                .set(ExecutionOptions.BATCH_SHUFFLE_MODE, BatchShuffleMode.ALL_EXCHANGES_PIPELINED)
                .set(JobManagerOptions.SCHEDULER, JobManagerOptions.SchedulerType.Default);
        // Within one process no machine can be lost, so a second attempt would fail as the first did.
        return embedded
                ? settings.set(RestartStrategyOptions.RESTART_STRATEGY, "disable")
                : outlastLostMachine(settings);
    }

    /** A watch takes a checkpoint when its source asks for one, and keeps the last in the given directory. */
    public static Configuration watch(Location checkpoints, boolean embedded) {
        return (embedded ? common() : outlastLostMachine(common()))
                .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.STREAMING)
                .set(CheckpointingOptions.CHECKPOINTING_INTERVAL, Duration.ofMillis(20))
                .set(CheckpointingOptions.CHECKPOINTING_INTERVAL_DURING_BACKLOG, Duration.ZERO)
                // The barrier follows the whole publication, and must not overtake it.
                .set(CheckpointingOptions.CHECKPOINTING_TIMEOUT, Duration.ofDays(7))
                .set(CheckpointingOptions.ENABLE_UNALIGNED, false)
                .set(CheckpointingOptions.CHECKPOINT_STORAGE, "filesystem")
                .set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, checkpoints.address())
                .set(CheckpointingOptions.CREATE_CHECKPOINT_SUB_DIR, false)
                .set(CheckpointingOptions.INCREMENTAL_CHECKPOINTS, true)
                .set(
                        CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
                        ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION)
                // A run without --rejects has no use for the list of the run before.
                .set(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE, true)
                .set(StateBackendOptions.STATE_BACKEND, "rocksdb")
                .set(RocksDBOptions.TIMER_SERVICE_FACTORY, EmbeddedRocksDBStateBackend.PriorityQueueStateType.HEAP)
                .set(RocksDBConfigurableOptions.COMPRESSION_PER_LEVEL, List.of(CompressionType.NO_COMPRESSION));
    }

    /**
     * Flink deploys to a dead TaskManager until it misses its heartbeats, by default for up to 50 seconds. These attempts
     * span about 90.
     */
    private static Configuration outlastLostMachine(Configuration settings) {
        return settings.set(RestartStrategyOptions.RESTART_STRATEGY, "exponential-delay")
                .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_ATTEMPTS, RESTARTS_ON_CLUSTER)
                .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_INITIAL_BACKOFF, Duration.ofSeconds(1))
                .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_BACKOFF_MULTIPLIER, 2.0)
                .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_MAX_BACKOFF, Duration.ofSeconds(30))
                .set(
                        RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_RESET_BACKOFF_THRESHOLD,
                        Duration.ofMinutes(10));
    }

    /** Restarts are bounded. Flink's default would retry a lasting fault for ever. */
    public static Configuration common() {
        return new Configuration()
                .set(PipelineOptions.OBJECT_REUSE, true)
                .set(PipelineOptions.GENERIC_TYPES, false)
                .set(PipelineOptions.AUTO_WATERMARK_INTERVAL, Duration.ZERO)
                .set(PipelineOptions.CLOSURE_CLEANER_LEVEL, ClosureCleanerLevel.NONE)
                // Records are large, and the watermark that ends a round must not wait in a half-filled buffer.
                .set(ExecutionOptions.BUFFER_TIMEOUT, Duration.ZERO)
                .set(RestartStrategyOptions.RESTART_STRATEGY, "failure-rate")
                .set(RestartStrategyOptions.RESTART_STRATEGY_FAILURE_RATE_MAX_FAILURES_PER_INTERVAL, RESTARTS)
                .set(RestartStrategyOptions.RESTART_STRATEGY_FAILURE_RATE_FAILURE_RATE_INTERVAL, Duration.ofMinutes(10))
                .set(RestartStrategyOptions.RESTART_STRATEGY_FAILURE_RATE_DELAY, Duration.ofSeconds(1));
    }
}
