package io.millrace.bench;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line of {@code make bench}. */
@Command(
        name = "bench",
        mixinStandardHelpOptions = true,
        description = {
            "Times Millrace beside its peers on generated inputs, and checks that the answers agree.",
            "Needs Bash, GNU time and coreutils. Exits with 1 if a command fails or answers differ."
        })
public final class Bench implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "LAUNCHER", description = "The bin/millrace to time.")
    private Path launcher;

    @Parameters(
            index = "1..*",
            paramLabel = "NAME",
            defaultValue = "core",
            description = "Suites or workloads (default: core).")
    private List<String> names;

    @Option(names = "--runs", defaultValue = "3", description = "Runs of each command (default: 3).")
    private int runs;

    @Option(names = "--scale", defaultValue = "1", description = "Multiplies the inputs' sizes.")
    private double scale;

    @Option(names = "--keep", paramLabel = "DIR", description = "Keeps and reuses the inputs here.")
    private Path keep;

    @Option(
            names = "--duckdb",
            paramLabel = "PROGRAM",
            defaultValue = "duckdb",
            description = "DuckDB's command line (default: the one on the PATH).")
    private Path duckdb;

    @Option(names = "--list", description = "Lists the suites and their workloads.")
    private boolean list;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, URISyntaxException {
        if (list) {
            for (Suite suite : Suite.values()) {
                List<String> members =
                        suite.workloads().stream().map(Workload::name).toList();
                System.out.println(Table.words(suite) + ": " + String.join(" ", members));
            }
            return 0;
        }
        if (runs < 1 || scale <= 0) {
            throw new ParameterException(spec.commandLine(), "--runs and --scale must be positive");
        }
        List<Workload> workloads =
                names.stream().flatMap(name -> named(name).stream()).toList();

        Path parent = keep == null ? Path.of(System.getProperty("java.io.tmpdir")) : keep;
        Path scratch = Files.createTempDirectory(Files.createDirectories(parent.toAbsolutePath()), "bench");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(scratch)));
        var shell = new Shell(scratch, environment());
        var store = new InputStore(shell, keep == null ? scratch : keep.toAbsolutePath(), keep != null);
        var table = new Table(System.out);
        var runner = new Runner(shell, store, table, runs, scale);

        table.header(runs);
        boolean sound = true;
        for (Workload workload : workloads) {
            sound &= runner.run(workload);
        }
        return sound ? 0 : 1;
    }

    private List<Workload> named(String name) {
        List<Workload> found = new ArrayList<>();
        for (Suite suite : Suite.values()) {
            for (Workload workload : suite.workloads()) {
                if (name.equals(Table.words(suite)) || name.equals(workload.name())) {
                    found.add(workload);
                }
            }
        }
        if (found.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "No suite or workload is named " + name);
        }
        return found;
    }

    /** The variables that contenders' scripts may use. */
    private Map<String, String> environment() throws URISyntaxException {
        Path millrace = launcher.toAbsolutePath();
        return Map.of(
                "MILLRACE", millrace.toString(),
                "LIB", millrace.getParent().resolveSibling("lib").toString(),
                "DUCKDB", (duckdb.getParent() == null ? duckdb : duckdb.toAbsolutePath()).toString(),
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "BENCH_CLASSES",
                        Path.of(Bench.class
                                        .getProtectionDomain()
                                        .getCodeSource()
                                        .getLocation()
                                        .toURI())
                                .toString());
    }

    private static void cleanUp(Path scratch) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        try (Stream<Path> paths = Files.walk(scratch)) {
            paths.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            System.err.println("Could not remove " + scratch + ": " + e.getMessage());
        }
    }
}
