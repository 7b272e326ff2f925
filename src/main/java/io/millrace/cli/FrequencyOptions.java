package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.job.Frequencies;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code wordcount} and {@code count} share. */
final class FrequencyOptions {
    @Option(
            names = {"-i", "--ignore-case"},
            description = "Count in lower case, in any script.")
    boolean ignoreCase;

    @Option(names = "--min-count", paramLabel = "N", description = "Drop what comes fewer than N times.")
    long minCount;

    @Option(names = "--top", paramLabel = "N", description = "Keep the N most frequent, most frequent first.")
    @Nullable
    String top;

    @Option(names = "--ties", description = "Keep every row that equals the last one kept.")
    boolean ties;

    Frequencies frequencies() {
        require(minCount >= 0, "--min-count cannot be negative");
        require(top != null || !ties, "--ties needs --top");
        return new Frequencies(minCount, top == null ? null : Arguments.limit("--top", top, ties));
    }
}
