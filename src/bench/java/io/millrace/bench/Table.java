package io.millrace.bench;

import io.millrace.bench.InputStore.Reading;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;

/** Prints results as a Markdown table, a row at a time. */
record Table(PrintStream out) {
    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    void header(int runs) {
        out.printf("""
        Whole processes on %d cores, median of %d. The ratio is the peer's time over Millrace's.
        Memory is the peak resident size of the largest process.

        | Workload | Input MB | Read s | Millrace s | MiB | Peer | Peer s | MiB | Ratio | Answers |
        |---|--:|--:|--:|--:|---|--:|--:|--:|---|
        """, Runtime.getRuntime().availableProcessors(), runs);
    }

    void row(
            String workload,
            Reading input,
            Optional<Measurement> ours,
            String peer,
            Optional<Measurement> theirs,
            String verdict) {
        Optional<Double> ratio = ours.flatMap(our -> theirs.map(their -> their.seconds() / our.seconds()));
        out.printf(
                Locale.ROOT,
                "| %s | %,.0f | %.2f | %s | %s | %s | %s | %s |%n",
                workload,
                input.bytes() / 1e6,
                input.seconds(),
                cells(ours),
                peer,
                cells(theirs),
                ratio.map(value -> String.format(Locale.ROOT, "%.3g", value)).orElse(""),
                verdict.replace("|", "\\|").replaceAll("\\p{Cntrl}", " "));
    }

    private static String cells(Optional<Measurement> measurement) {
        return measurement
                .map(run -> String.format(Locale.ROOT, "%.2f | %,d", run.seconds(), run.peakBytes() >> 20))
                .orElse("|");
    }
}
