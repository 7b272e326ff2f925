package io.millrace.cli;

import io.millrace.core.MillraceException;
import io.millrace.format.Tally;
import io.millrace.pipeline.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.jspecify.annotations.Nullable;

/** Tells the user what a job did: in one line on standard error, and as JSON or a chart if asked. */
final class Summary {
    private final Console console;
    private final boolean quiet;
    private final @Nullable Path file;
    private final @Nullable ChartedOutput charted;
    private final long startNanos = System.nanoTime();

    Summary(Console console, boolean quiet, @Nullable Path file, @Nullable ChartedOutput charted) {
        this.console = console;
        this.quiet = quiet;
        this.file = file;
        this.charted = charted;
    }

    void give(Report report) {
        double seconds = Math.round((System.nanoTime() - startNanos) / 1e7) / 100.0;
        if (charted != null) {
            charted.draw();
        }
        if (!quiet) {
            report.notes().forEach(console::say);
            console.say(line(report, seconds));
        }
        if (file != null) {
            try {
                Files.writeString(file, json(report, seconds) + "\n");
            } catch (IOException e) {
                throw MillraceException.failure(file.toString(), e);
            }
        }
    }

    private static String line(Report report, double seconds) {
        Tally tally = report.tally();
        return String.format(
                Locale.ROOT,
                "%d rows read, %d filtered, %d missing, %d bad, %d written; %s%.2f s",
                tally.read(),
                tally.filtered(),
                tally.missing(),
                tally.bad(),
                tally.written(),
                report.delimiter().isEmpty() ? "" : "delimiter " + report.delimiter() + "; ",
                seconds);
    }

    private static String json(Report report, double seconds) throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("read", report.tally().read());
        fields.put("filtered", report.tally().filtered());
        fields.put("missing", report.tally().missing());
        fields.put("bad", report.tally().bad());
        fields.put("written", report.tally().written());
        fields.put(
                "delimiter",
                report.delimiter().isEmpty() ? "none" : report.delimiter().replaceAll("^'(.+)'$", "$1"));
        fields.put("seconds", seconds);
        fields.put("notes", report.notes());
        return new ObjectMapper().writeValueAsString(fields);
    }
}
