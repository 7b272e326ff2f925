package io.millrace.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Times how long a small new file takes to show in the result of a running watch. */
record Latency(Shell shell, Process watch) {
    private static final int SAMPLES = 40;
    private static final int DEFAULT_INTERVAL_MILLIS = 1000;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    /** Gives the 95th percentile, by nearest rank. */
    static Measurement measure(Shell shell) throws IOException, InterruptedException {
        shell.run("mkdir in");
        Process watch = shell.start("exec \"$MILLRACE\" wordcount --watch in -o out");
        double[] seconds;
        try {
            seconds = new Latency(shell, watch).sample();
        } finally {
            // The child of GNU time, which itself must live to report the memory.
            watch.children().forEach(ProcessHandle::destroy);
            watch.waitFor();
        }
        Arrays.sort(seconds);
        return new Measurement(seconds[Math.floorDiv(SAMPLES * 95 + 99, 100) - 1], shell.peakBytes());
    }

    private double[] sample() throws IOException, InterruptedException {
        secondsToShow("started");
        var random = new SplittableRandom(0);
        double[] seconds = new double[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            // Without the pause every file would arrive at the same point of the watch's cycle.
            Thread.sleep(random.nextInt(DEFAULT_INTERVAL_MILLIS));
            seconds[sample] = secondsToShow("word" + sample);
        }
        return seconds;
    }

    private double secondsToShow(String word) throws IOException, InterruptedException {
        Path result = shell.directory().resolve("out");
        Files.writeString(shell.directory().resolve("in").resolve(word), word + "\n");
        long start = System.nanoTime();
        while (!Files.exists(result) || !Files.readAllLines(result).contains(word + "\t1")) {
            if (!watch.isAlive() || System.nanoTime() - start > PATIENCE.toNanos()) {
                throw shell.failure("a new file never showed");
            }
            Thread.sleep(10);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
