package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.runtime.RunOptions;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.flink.configuration.MemorySize;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a job runs, and with what means: options of every command. None of them changes a result. */
final class EngineOptions {
    @Option(
            names = {"-p", "--parallelism"},
            paramLabel = "N",
            description = "Tasks for each step (all cores, or the cluster's default).")
    @Nullable
    Integer parallelism;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "Working memory, beyond which a job spills (half the machine's).")
    @Nullable
    MemorySize memory;

    @Option(names = "--temp-dir", paramLabel = "DIR", description = "Where spill and scratch files go.")
    @Nullable
    Path tempDirectory;

    @Option(names = "--split-size", paramLabel = "SIZE", description = "The bytes that a reader takes at a time.")
    @Nullable
    MemorySize splitSize;

    @Option(names = "-D", paramLabel = "KEY=VALUE", description = "Any Flink option. Repeatable.")
    Map<String, String> flinkOptions = new LinkedHashMap<>();

    @Option(names = "--cluster", paramLabel = "HOST:PORT", description = "Submit to a Flink session cluster.")
    @Nullable
    String cluster;

    @Option(names = "--ui", description = "Serve Flink's dashboard for an embedded run.")
    boolean dashboard;

    @Option(
            names = {"-q", "--quiet"},
            description = "No summary and no progress bar.")
    boolean quiet;

    @Option(names = "--verbose", description = "Add Flink's log, and stack traces.")
    boolean verbose;

    @Option(names = "--summary", paramLabel = "FILE", description = "Write the summary there as JSON.")
    @Nullable
    Path summary;

    RunOptions running() {
        require(parallelism == null || parallelism > 0, "-p must be at least 1");
        require(memory == null || memory.getMebiBytes() >= 1, "--memory must be at least 1mb");
        require(cluster == null || cluster.matches(".+:[0-9]{1,5}"), "--cluster takes HOST:PORT");
        return new RunOptions(
                parallelism == null ? 0 : parallelism,
                memory == null ? 0 : memory.getBytes(),
                tempDirectory,
                flinkOptions,
                cluster,
                dashboard);
    }

    long splitBytes() {
        require(splitSize == null || splitSize.getBytes() > 0, "--split-size must be at least 1b");
        return splitSize == null ? 0 : splitSize.getBytes();
    }
}
