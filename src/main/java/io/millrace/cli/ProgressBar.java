package io.millrace.cli;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.millrace.pipeline.Meter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.core.execution.JobClient;

/** One line on the terminal that says how far a batch job has read. A job that ends at once never shows it. */
final class ProgressBar implements AutoCloseable {
    private static final long REFRESH_MILLIS = 500;
    private static final String ERASE_LINE = "\r\033[K";
    private static final int WIDEST_BAR = 30;

    /** What the longest figures take, so that the bar keeps its width. */
    private static final int FIGURES_WIDTH = 54;

    private static final String[] UNITS = {"B", "kB", "MB", "GB", "TB", "PB"};

    private final Console console;
    private final JobClient job;
    private final long total;
    private final long startNanos = System.nanoTime();
    private boolean drawn;
    private boolean closed;

    private ProgressBar(Console console, JobClient job, long total) {
        this.console = console;
        this.job = job;
        this.total = total;
    }

    /** Follows a job that has this many stored bytes to read. */
    static ProgressBar follow(Console console, JobClient job, long total) {
        ProgressBar bar = new ProgressBar(console, job, total);
        bar.refreshSoon();
        return bar;
    }

    private void refreshSoon() {
        CompletableFuture.delayedExecutor(REFRESH_MILLIS, MILLISECONDS).execute(this::refresh);
    }

    private synchronized void refresh() {
        if (!closed) {
            // A question that fails costs one frame. Whoever waits for the job reports its failure.
            var unused = job.getAccumulators()
                    .thenAccept(accumulators -> draw(Meter.storedBytes(accumulators)))
                    .whenComplete((nothing, failure) -> refreshSoon());
        }
    }

    private synchronized void draw(long done) {
        if (!closed && done > 0) {
            Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
            console.err()
                    .print(ERASE_LINE
                            + line(done, total, elapsed, console.terminal().columns()));
            drawn = true;
        }
    }

    /** It leaves the last column free, where some terminals would wrap. */
    static String line(long done, long total, Duration elapsed, int columns) {
        double share = done >= total ? 1 : (double) done / total;
        double rate = 1000.0 * done / Math.max(1, elapsed.toMillis());
        String figures = done >= total
                ? size(total) + " read; finishing, " + time(elapsed.toSeconds()) + " so far"
                : size(done) + " of " + size(total) + ", " + size(Math.round(rate)) + "/s, "
                        + time((long) Math.ceil((total - done) / rate)) + " left";
        int width = Math.max(0, Math.min(WIDEST_BAR, columns - FIGURES_WIDTH));
        int filled = (int) (share * width);
        String line = "█".repeat(filled)
                + "░".repeat(width - filled)
                + String.format(Locale.ROOT, " %3d%%  ", (int) (100 * share))
                + figures;
        return line.substring(0, Math.min(line.length(), columns - 1));
    }

    private static String size(long bytes) {
        int unit = Math.min((int) Math.log10(Math.max(1.0, (double) bytes)) / 3, UNITS.length - 1);
        return String.format(Locale.ROOT, unit == 0 ? "%.0f %s" : "%.1f %s", bytes / Math.pow(1000, unit), UNITS[unit]);
    }

    private static String time(long seconds) {
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    /** Leaves the line empty. */
    @Override
    public synchronized void close() {
        closed = true;
        if (drawn) {
            console.err().print(ERASE_LINE);
        }
    }
}
