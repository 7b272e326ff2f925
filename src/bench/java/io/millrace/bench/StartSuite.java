package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Agreement.SAME_ROWS;
import static io.millrace.bench.Contender.millrace;
import static io.millrace.bench.Contender.script;
import static io.millrace.bench.Datasets.PAIRS;
import static io.millrace.bench.Datasets.WORDS;

import java.util.List;

/** What a run costs before it works, and what a second core adds. */
final class StartSuite {
    private static final String PLAIN_FLINK =
            "\"$JAVA\" -cp \"$BENCH_CLASSES:$LIB/*\" " + PlainWordCount.class.getName() + " words.txt >out";

    private StartSuite() {}

    static List<Workload> workloads() {
        return List.of(
                Workload.named("three-lines", WORDS.first(3))
                        .running(millrace("wordcount words.txt"))
                        .against(SAME_ROWS, script("plain Flink", PLAIN_FLINK)),
                twoCoresAgainstOne("wordcount", WORDS),
                twoCoresAgainstOne("avg", PAIRS));
    }

    private static Workload twoCoresAgainstOne(String job, Dataset dataset) {
        String command = " \"$MILLRACE\" " + job + " " + dataset.name() + " -o out";
        return Workload.named("cores-" + job, dataset.gigabytes(4))
                .running(script("Millrace", "taskset -c 0,1" + command))
                .against(SAME_BYTES, script("one core", "taskset -c 0" + command));
    }
}
