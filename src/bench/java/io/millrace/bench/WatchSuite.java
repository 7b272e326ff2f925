package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Contender.millrace;
import static io.millrace.bench.Datasets.WORDS;
import static io.millrace.bench.Datasets.keys;
import static io.millrace.bench.Peers.duckdbLineCount;

import java.util.List;

/** Watching: how soon it answers, how fast it catches up, and how much it holds. */
final class WatchSuite {
    private static final String WORD_COUNT_ONCE = "wordcount --watch --once in";
    private static final String LINK_ALL_WORDS = "mkdir in; ln words/* in";

    /** Counts 100 of the 101 files, and then lets the last one arrive. */
    private static final String COUNT_ALL_BUT_ONE =
            LINK_ALL_WORDS + "; mv in/00100 .; \"$MILLRACE\" " + WORD_COUNT_ONCE + " -o out; mv 00100 in";

    private WatchSuite() {}

    static List<Workload> workloads() {
        Input words = WORDS.split("words", 101).gigabytes(4);
        Contender firstRun = millrace(WORD_COUNT_ONCE).after(LINK_ALL_WORDS);
        Input keys = keys(20_000_000).split("keys", 10).gigabytes(0.5);
        return List.of(
                Workload.named("latency-p95").running(new Contender("Millrace", Latency::measure)),
                Workload.named("catch-up", words)
                        .running(firstRun)
                        .against(SAME_BYTES, millrace("wordcount words").labelled("batch")),
                Workload.named("once-more", words)
                        .running(millrace(WORD_COUNT_ONCE).after(COUNT_ALL_BUT_ONE))
                        .against(SAME_BYTES, firstRun.labelled("first run")),
                Workload.named("state-20m", keys)
                        .running(millrace("count --watch --once --memory 1gb keys"))
                        .against(SAME_BYTES, duckdbLineCount("keys/*")));
    }
}
