package io.millrace.runtime;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a job runs, and with what means. None of these changes a result.
 *
 * @param parallelism tasks for each step; 0 means all cores, or the cluster's default
 * @param memory bytes of working memory for an embedded run; 0 means half the machine's or container's
 * @param tempDirectory where scratch and spill files go; null means the system's temporary directory
 * @param flinkOptions any Flink options, which win over Millrace's own
 * @param cluster {@code HOST:PORT} of a session cluster to submit to
 * @param dashboard whether an embedded run serves Flink's dashboard
 */
public record RunOptions(
        int parallelism,
        long memory,
        @Nullable Path tempDirectory,
        Map<String, String> flinkOptions,
        @Nullable String cluster,
        boolean dashboard) {

    public static final RunOptions DEFAULT = new RunOptions(0, 0, null, Map.of(), null, false);

    public RunOptions {
        if (parallelism < 0) {
            throw new IllegalArgumentException("parallelism cannot be negative: " + parallelism);
        }
        if (memory < 0) {
            throw new IllegalArgumentException("memory cannot be negative: " + memory);
        }
        flinkOptions = Map.copyOf(flinkOptions);
    }

    /** What a cluster or a job may be told, and so may log or show: no file system's credentials. */
    Map<String, String> publicFlinkOptions() {
        Map<String, String> shown = new HashMap<>(flinkOptions);
        shown.keySet().removeIf(FileSystemOptions::isCredential);
        return shown;
    }

    public RunOptions withParallelism(int parallelism) {
        return new RunOptions(parallelism, memory, tempDirectory, flinkOptions, cluster, dashboard);
    }

    public RunOptions withMemory(long memory) {
        return new RunOptions(parallelism, memory, tempDirectory, flinkOptions, cluster, dashboard);
    }

    public RunOptions withTempDirectory(@Nullable Path tempDirectory) {
        return new RunOptions(parallelism, memory, tempDirectory, flinkOptions, cluster, dashboard);
    }

    public RunOptions withFlinkOptions(Map<String, String> flinkOptions) {
        return new RunOptions(parallelism, memory, tempDirectory, flinkOptions, cluster, dashboard);
    }

    public RunOptions withCluster(@Nullable String cluster) {
        return new RunOptions(parallelism, memory, tempDirectory, flinkOptions, cluster, dashboard);
    }

    public RunOptions withDashboard(boolean dashboard) {
        return new RunOptions(parallelism, memory, tempDirectory, flinkOptions, cluster, dashboard);
    }
}
