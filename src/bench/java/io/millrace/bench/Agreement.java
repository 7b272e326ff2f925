package io.millrace.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What two answers must share. An answer is a file, or a directory's parts laid end to end. */
enum Agreement {
    SAME_BYTES,
    /** The same rows, each as often, in any order. */
    SAME_ROWS,
    /** The same fields in the same order, but for the error of a peer's floating point. */
    SAME_NUMBERS,
    /** Nothing, as they answer different questions. */
    NOT_COMPARED;

    private static final Pattern DELIMITER = Pattern.compile("[,;\t]");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(e[-+]?\\d+)?");
    private static final double TOLERANCE = 1e-10;
    private static final int BLOCK = 1 << 16;

    boolean holds(Path ours, Path theirs) throws IOException {
        try (InputStream left = open(ours);
                InputStream right = open(theirs)) {
            return switch (this) {
                case SAME_BYTES -> sameBytes(left, right);
                case SAME_ROWS -> sumOfRowHashes(left) == sumOfRowHashes(right);
                case SAME_NUMBERS -> Arrays.equals(fields(left), fields(right), Agreement::compareFields);
                case NOT_COMPARED -> true;
            };
        }
    }

    private static InputStream open(Path answer) throws IOException {
        List<InputStream> parts = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(answer, 1)) {
            for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
                if (path.equals(answer) || path.getFileName().toString().startsWith("part-")) {
                    parts.add(Files.newInputStream(path));
                }
            }
        }
        return new SequenceInputStream(Collections.enumeration(parts));
    }

    private static boolean sameBytes(InputStream left, InputStream right) throws IOException {
        byte[] block;
        do {
            block = left.readNBytes(BLOCK);
            if (!Arrays.equals(block, right.readNBytes(BLOCK))) {
                return false;
            }
        } while (block.length > 0);
        return true;
    }

    private static long sumOfRowHashes(InputStream answer) {
        return rows(answer)
                .mapToLong(row -> Text.scatter(row.chars().asLongStream().reduce(0, Agreement::hash)))
                .sum();
    }

    private static long hash(long sofar, long character) {
        return Text.scatter(sofar) + character;
    }

    /** With a line feed as a field after each row, so that rows must end in the same places. */
    private static String[] fields(InputStream answer) {
        return rows(answer).flatMap(row -> DELIMITER.splitAsStream(row + ",\n")).toArray(String[]::new);
    }

    private static int compareFields(String left, String right) {
        if (NUMBER.matcher(left).matches() && NUMBER.matcher(right).matches()) {
            double expected = Double.parseDouble(right);
            double error = Math.abs(Double.parseDouble(left) - expected);
            if (error <= TOLERANCE * Math.max(1, Math.abs(expected))) {
                return 0;
            }
        }
        return left.compareTo(right);
    }

    private static Stream<String> rows(InputStream answer) {
        return new BufferedReader(new InputStreamReader(answer, ISO_8859_1), BLOCK).lines();
    }
}
