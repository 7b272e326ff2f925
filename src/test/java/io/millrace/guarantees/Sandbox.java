package io.millrace.guarantees;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Bash;
import io.millrace.runtime.Processes.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A directory of a test's own, a shell in it, and the checks that the tests of guarantees share. */
abstract class Sandbox {
    /** Reads {@code big} a little at a time and compresses it, which leaves many seconds in which to disturb it. */
    static final String SLOW_JOB = "millrace filter -e . -p 1 --split-size 64kb --compress xz --temp-dir scratch big";

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @TempDir
    Path directory;

    Bash shell;

    @BeforeEach
    void openShell() {
        shell = new Bash(directory);
    }

    /** The numbers from {@code first} to {@code last}, one a line. */
    static String numbers(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(number -> number + "\n")
                .collect(joining());
    }

    Path path(String name) {
        return directory.resolve(name);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text);
    }

    /** Sorted, and with the hidden ones. */
    List<String> namesIn(String name) throws IOException {
        try (Stream<Path> entries = Files.list(path(name))) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }

    /** The text of a file, or of the parts of a directory, which must be marked as whole. */
    String result(String name) throws IOException {
        if (!Files.isDirectory(path(name))) {
            return Files.readString(path(name));
        }
        assertThat(namesIn(name)).contains("_SUCCESS");
        StringBuilder text = new StringBuilder();
        for (String entry : namesIn(name)) {
            if (entry.startsWith("part-")) {
                text.append(Files.readString(path(name).resolve(entry)));
            }
        }
        return text.toString();
    }

    /** Waits until a run for an output in this directory has begun a part, and returns its workspace. */
    Path awaitWorkspace() throws Exception {
        await(() -> busyWorkspaces().findAny().isPresent());
        return busyWorkspaces().findAny().orElseThrow();
    }

    private Stream<Path> busyWorkspaces() throws IOException {
        return namesIn(".").stream()
                .filter(name -> name.matches("\\..*\\.millrace-[0-9a-f]{16}"))
                .map(this::path)
                .filter(workspace -> {
                    String[] parts = workspace.toFile().list((parent, name) -> !name.equals("lock"));
                    return parts != null && parts.length > 0;
                });
    }

    static void await(Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.call()) {
            assertThat(Instant.now())
                    .as("the time at which the wait is given up")
                    .isBefore(deadline);
            Thread.sleep(10);
        }
    }

    /** The standard output of a call that must have succeeded. */
    static String output(Outcome outcome) {
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    /** The one line with which a call must have ended in this status. */
    static String complaint(int status, Outcome outcome) {
        assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
        assertThat(outcome.err()).startsWith("millrace: ").hasLineCount(1).doesNotContain("unexpected", "Exception");
        return outcome.err();
    }
}
