package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Contender.gnuSort;
import static io.millrace.bench.Contender.millrace;
import static io.millrace.bench.Datasets.CUSTOMERS;
import static io.millrace.bench.Datasets.LINES;
import static io.millrace.bench.Datasets.REPEATS;
import static io.millrace.bench.Datasets.SPREAD_ORDERS;
import static io.millrace.bench.Peers.gnuJoin;

import java.util.List;

/** Inputs ten times the size of the memory that Millrace is allowed. */
final class ScaleSuite {
    private ScaleSuite() {}

    static List<Workload> workloads() {
        return List.of(
                spilling("sort", "lines.txt", gnuSort("sorted lines.txt"), LINES.gigabytes(5)),
                spilling("dedup", "repeats.txt", gnuSort("sorted -u repeats.txt"), REPEATS.gigabytes(5)),
                spilling(
                        "join",
                        "spread-orders.csv customers.csv",
                        gnuJoin("spread-orders.csv"),
                        SPREAD_ORDERS.gigabytes(2.5),
                        CUSTOMERS.gigabytes(2.5)));
    }

    /** The reference is there to check the answer, and keeps its ample memory. */
    private static Workload spilling(String job, String files, Contender reference, Input... inputs) {
        return Workload.named("spill-" + job, inputs)
                .running(millrace(job + " --memory 512mb " + files))
                .againstATenthOfTheInput()
                .against(SAME_BYTES, reference.labelled("GNU sort, ample memory"));
    }
}
