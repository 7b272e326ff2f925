package io.millrace.cli;

import io.millrace.format.Column;
import io.millrace.job.Stats;
import io.millrace.pipeline.Job;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "avg",
        header = {
            "Average a number for each group.",
            "",
            "  millrace avg scores/",
            "  millrace avg -g name -k score --round 1 scores.csv",
            ""
        })
final class AverageCommand extends JobCommand {
    @Option(
            names = {"-g", "--group"},
            paramLabel = "COLS",
            description = "Group by these columns (1).")
    List<Columns> groups = new ArrayList<>();

    @Option(
            names = {"-k", "--key"},
            paramLabel = "COL",
            description = "The number (2).")
    Column column = Column.of(2);

    @Option(names = "--round", paramLabel = "N", description = "Print N decimals.")
    @Nullable
    Integer decimals;

    @Override
    Job job() {
        return Stats.average(Columns.of(groups, Column.of(1)), column, Arguments.rounding(decimals));
    }
}
