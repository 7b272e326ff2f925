package io.millrace.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs Bash scripts in one directory, under GNU time, which reports their peak memory. */
record Shell(Path directory, Map<String, String> environment) {
    static String quote(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    /** A shell in a new, empty subdirectory, which replaces any of that name. */
    Shell fresh(String name) throws IOException, InterruptedException {
        run("rm -rf " + quote(name));
        return new Shell(Files.createDirectory(directory.resolve(name)), environment);
    }

    Measurement run(String script) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = start(script).waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (status != 0) {
            throw failure("status " + status);
        }
        return new Measurement(seconds, peakBytes());
    }

    Process start(String script) throws IOException {
        var builder = new ProcessBuilder("time", "-qf%M", "-opeak", "bash", "-eo", "pipefail", "-c", script)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve("log").toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }

    /** Of the script that ended last. */
    long peakBytes() throws IOException {
        return 1024 * Long.parseLong(Files.readString(directory.resolve("peak")).strip());
    }

    /** Adds the first line that the latest script printed to the cause. */
    Failure failure(String cause) throws IOException {
        String log = new String(Files.readAllBytes(directory.resolve("log")), UTF_8);
        return new Failure(
                cause + log.lines().findFirst().map(line -> ": " + line).orElse(""));
    }
}
