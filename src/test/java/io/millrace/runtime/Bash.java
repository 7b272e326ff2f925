package io.millrace.runtime;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.millrace.runtime.Processes.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A user's shell in a directory, with the built {@code millrace} on its path and {@code $DIST} naming the build. */
public record Bash(Path directory) {
    public Bash {
        assumeTrue(Files.exists(Processes.DISTRIBUTION), "needs make build");
    }

    /** Runs a script, which ends at the first command that fails. */
    public Outcome run(String script) throws IOException, InterruptedException {
        return Processes.run(command("bash", "-ec", script));
    }

    /** Runs a script that may mount file systems, which no other process sees. */
    public Outcome runWithOwnMounts(String script) throws IOException, InterruptedException {
        assumeTrue(run("unshare --map-root-user --mount true").status() == 0, "needs Linux's user namespaces");
        return Processes.run(command("unshare", "--map-root-user", "--mount", "bash", "-ec", script));
    }

    /** Runs a script that file permissions bind, even if the tests run as root. */
    public Outcome runUnprivileged(String script) throws IOException, InterruptedException {
        if (!System.getProperty("user.name").equals("root")) {
            return run(script);
        }
        assumeTrue(run("unshare --user true").status() == 0, "needs Linux's user namespaces");
        return Processes.run(command("unshare", "--user", "bash", "-ec", script));
    }

    /** Starts one command, which takes the place of the shell and so gets the signals that are sent to it. */
    public Process start(String command) throws IOException {
        return command("bash", "-c", "exec " + command).start();
    }

    private ProcessBuilder command(String... words) {
        ProcessBuilder builder = new ProcessBuilder(words).directory(directory.toFile());
        builder.environment()
                .putAll(Map.of(
                        "DIST",
                        Processes.DISTRIBUTION.toString(),
                        "PATH",
                        Processes.DISTRIBUTION.resolve("bin") + ":" + System.getenv("PATH"),
                        // No class-data archive is then made in the background, to outlive the test.
                        "XDG_CACHE_HOME",
                        "/dev/null"));
        return builder;
    }
}
