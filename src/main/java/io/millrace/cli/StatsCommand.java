package io.millrace.cli;

import io.millrace.job.Aggregate;
import io.millrace.job.Stats;
import io.millrace.pipeline.Job;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "stats",
        header = {
            "Aggregate each group, in one pass.",
            "",
            "  millrace stats -g city -a count,sum:amount,mean:amount sales.csv",
            "  millrace stats -a median:1,p99:1 latencies.txt",
            ""
        })
final class StatsCommand extends JobCommand {
    @Option(
            names = {"-g", "--group"},
            paramLabel = "COLS",
            description = "Group by these columns (no groups).")
    List<Columns> groups = new ArrayList<>();

    @Option(
            names = {"-a", "--aggregates"},
            paramLabel = "LIST",
            required = true,
            description = "count and FN:COL; FN is count sum mean min max stddev median pNN distinct.")
    List<String> aggregates = new ArrayList<>();

    @Option(names = "--round", paramLabel = "N", description = "Print N decimals.")
    @Nullable
    Integer decimals;

    @Override
    Job job() {
        return new Stats(
                Columns.of(groups), Aggregate.parseList(String.join(",", aggregates)), Arguments.rounding(decimals));
    }
}
