package io.millrace.source.watch;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.storage.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Writes distinct rows to a few logs at random, often half a row at a time, and rotates the logs in every way. */
public final class LogWriter {
    private final Path directory;
    private final Random random;
    private final String[] names = {"app.log", "web.log", "deep/db"};
    private final String[] unwritten = {"", "", ""};
    private final StringBuilder allRows = new StringBuilder();
    private int rows;
    private int rotations;

    public LogWriter(Path directory, long seed) throws IOException {
        this.directory = directory;
        Files.createDirectories(directory.resolve("deep"));
        random = new Random(seed);
    }

    public void step() throws IOException {
        int log = random.nextInt(names.length);
        if (random.nextInt(15) > 0) {
            String text = unwritten[log] + newRows(1 + random.nextInt(random.nextInt(200) == 0 ? 2000 : 5));
            write(log, text, random.nextBoolean() ? text.length() : random.nextInt(text.length()));
        } else {
            write(log, unwritten[log], unwritten[log].length());
            rotate(directory.resolve(names[log]));
        }
    }

    /** Completes every row, and returns all that were written. */
    public String finish() throws IOException {
        for (int log = 0; log < names.length; log++) {
            write(log, unwritten[log], unwritten[log].length());
        }
        return allRows.toString();
    }

    /** Names the rows that are missing or come too often, which a comparison of two long lists would hide. */
    public void assertEachRowOnceIn(List<String> found) {
        Map<String, Integer> surplus = new HashMap<>();
        found.forEach(row -> surplus.merge(row, 1, Integer::sum));
        allRows.toString().lines().forEach(row -> surplus.merge(row, -1, Integer::sum));
        surplus.values().removeIf(count -> count == 0);
        assertThat(surplus).isEmpty();
    }

    private String newRows(int count) {
        int start = allRows.length();
        for (int row = 0; row < count; row++) {
            allRows.append(random.nextInt(1000)).append(" row ").append(rows++).append('\n');
        }
        return allRows.substring(start);
    }

    private void write(int log, String text, int length) throws IOException {
        Files.writeString(directory.resolve(names[log]), text.substring(0, length), CREATE, APPEND);
        unwritten[log] = text.substring(length);
    }

    private void rotate(Path log) throws IOException {
        Path rotated = log.resolveSibling(log.getFileName() + "." + ++rotations);
        if (random.nextBoolean()) {
            Files.move(log, rotated);
        } else {
            Files.copy(log, rotated);
            Files.writeString(log, "");
        }
        if (random.nextInt(3) == 0) {
            try (OutputStream archive = Compression.GZIP.compress(Files.newOutputStream(Path.of(rotated + ".gz")))) {
                Files.copy(rotated, archive);
            }
            Files.delete(rotated);
        }
    }
}
