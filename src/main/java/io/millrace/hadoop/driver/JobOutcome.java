package io.millrace.hadoop.driver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;

/** How a job ended. A failed one has no counters. */
public final class JobOutcome {
    private final String name;
    private final Duration time;
    private final Counters counters;
    private final List<String> notes;
    private final @Nullable String cause;

    JobOutcome(String name, Duration time, Counters counters, List<String> notes, @Nullable String cause) {
        this.name = name;
        this.time = time;
        this.counters = counters;
        this.notes = notes;
        this.cause = cause;
    }

    Counters counters() {
        return counters;
    }

    Duration time() {
        return time;
    }

    /** Null if it succeeded. */
    public @Nullable String failure() {
        return cause == null ? null : "job \"" + name + "\" failed: " + cause;
    }

    /** A line for the job, and one for each note and each of the program's own counters. */
    public List<String> summary() {
        long reduces = count(JobCounter.TOTAL_LAUNCHED_REDUCES);
        List<String> lines = new ArrayList<>(notes);
        lines.add(String.format(
                Locale.ROOT,
                "job \"%s\": %,d map and %,d reduce tasks, %,d records read, %,d written, %.1f s",
                name,
                count(JobCounter.TOTAL_LAUNCHED_MAPS),
                reduces,
                count(TaskCounter.MAP_INPUT_RECORDS),
                count(reduces > 0 ? TaskCounter.REDUCE_OUTPUT_RECORDS : TaskCounter.MAP_OUTPUT_RECORDS),
                time.toMillis() / 1000.0));
        for (Counters.Group group : counters) {
            if (!group.getName().startsWith("org.apache.hadoop.mapreduce.")) {
                group.forEach(counter -> lines.add(
                        "  " + group.getDisplayName() + ": " + counter.getDisplayName() + " = " + counter.getValue()));
            }
        }
        return lines;
    }

    private long count(Enum<?> counter) {
        return counters.getCounter(counter);
    }
}
