package io.millrace.bench;

import java.util.List;

/** The time of a run, and the peak resident memory of its largest process. */
record Measurement(double seconds, long peakBytes) {
    /** The median time and the highest peak. */
    static Measurement summarize(List<Measurement> runs) {
        double[] times =
                runs.stream().mapToDouble(Measurement::seconds).sorted().toArray();
        return new Measurement(
                (times[(times.length - 1) / 2] + times[times.length / 2]) / 2,
                runs.stream().mapToLong(Measurement::peakBytes).max().orElseThrow());
    }
}
