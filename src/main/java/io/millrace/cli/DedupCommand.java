package io.millrace.cli;

import io.millrace.job.Dedup;
import io.millrace.pipeline.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "dedup",
        header = {
            "Keep one row for each key.",
            "",
            "  millrace dedup urls.txt",
            "  millrace dedup -k id --keep max:updated customers.csv",
            ""
        })
final class DedupCommand extends JobCommand {
    @Option(
            names = {"-k", "--key"},
            paramLabel = "COLS",
            description = "The key (the whole row).")
    List<Columns> keys = new ArrayList<>();

    @Option(names = "--keep", paramLabel = "WHICH", description = "first (the default), last, max:COL or min:COL.")
    Dedup.Keep keep = Dedup.Keep.FIRST;

    @Option(names = "--unordered", description = "Promise no order of the rows.")
    boolean unordered;

    @Override
    Job job() {
        return new Dedup(Columns.of(keys), keep);
    }
}
