package io.millrace.watch;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.runtime.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Runs command lines on the files of one directory. A word that starts with {@code ./} is a path in it. */
record Shell(Path directory) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    String[] words(String command) {
        return Stream.of(command.split(" "))
                .map(word -> word.startsWith("./") ? path(word.substring(2)).toString() : word)
                .toArray(String[]::new);
    }

    /** A command to run in this process. */
    Call call(String command) {
        return Call.of((Object[]) words(command));
    }

    Call.Ending succeed(String command) {
        Call.Ending ending = call(command).run();
        assertThat(ending.status()).as(ending.err()).isZero();
        return ending;
    }

    /** Starts a command as a process of its own, which says what it has to say in the file {@code said}. */
    Process start(String command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Processes.DISTRIBUTION.resolve("bin/millrace").toString());
        builder.command().addAll(List.of(words(command)));
        builder.environment().put("TMPDIR", Files.createDirectories(path("tmp")).toString());
        return builder.redirectErrorStream(true)
                .redirectOutput(path("said").toFile())
                .start();
    }

    Path path(String name) {
        return directory.resolve(name);
    }

    void append(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        Files.writeString(path(name), text, CREATE, APPEND);
    }

    /** Nothing if the file is missing. */
    String read(String name) throws IOException {
        return Files.exists(path(name)) ? Files.readString(path(name)) : "";
    }

    List<String> list(String name) throws IOException {
        try (Stream<Path> entries = Files.list(path(name))) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }

    /** The rows of a directory's parts, sorted. */
    List<String> rowsOfParts(String name) throws IOException {
        List<String> rows = new ArrayList<>();
        for (String part : list(name)) {
            rows.addAll(read(name + "/" + part).lines().toList());
        }
        return rows.stream().sorted().toList();
    }

    void awaitText(String name, String text) throws Exception {
        await(() -> read(name).equals(text));
        assertThat(read(name)).isEqualTo(text);
    }

    /** Returns when the condition holds, or it has waited in vain. */
    static void await(Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.call() && Instant.now().isBefore(deadline)) {
            Thread.sleep(10);
        }
    }
}
