package io.millrace.pipeline;

import io.millrace.format.Tally;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a job has to tell its user, besides the result.
 *
 * @param delimiter that of the first file, or nothing if rows were not split
 * @param waiting the watched files with text that does not count yet
 */
public record Report(Tally tally, String delimiter, List<String> notes, List<String> waiting) implements Serializable {
    public static final Report EMPTY = of(Tally.ZERO);

    private static final int MOST_NOTES = 100;

    static Report of(Tally tally) {
        return new Report(tally, "", List.of(), List.of());
    }

    Report plus(Report other) {
        return new Report(
                tally.plus(other.tally),
                delimiter.isEmpty() ? other.delimiter : delimiter,
                union(notes, other.notes),
                union(waiting, other.waiting));
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream())
                .distinct()
                .limit(MOST_NOTES)
                .toList();
    }
}
