package io.millrace.cli;

import io.millrace.job.Count;
import io.millrace.pipeline.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "count",
        header = {
            "Count the rows of each key.",
            "",
            "  millrace count -k country people.csv",
            "  millrace count --format log -k path --top 10 access.log",
            ""
        })
final class CountCommand extends JobCommand {
    @Option(
            names = {"-k", "--key"},
            paramLabel = "COLS",
            description = "The key (the whole row).")
    List<Columns> keys = new ArrayList<>();

    @Mixin
    FrequencyOptions counting = new FrequencyOptions();

    @Override
    Job job() {
        return new Count(Columns.of(keys), counting.ignoreCase, counting.frequencies());
    }
}
