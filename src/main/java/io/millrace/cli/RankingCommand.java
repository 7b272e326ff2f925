package io.millrace.cli;

import io.millrace.format.Column;
import io.millrace.job.Limit;
import io.millrace.job.Top;
import io.millrace.pipeline.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code top} shares with its presets, {@code max} and {@code min}. */
abstract class RankingCommand extends JobCommand {
    @Option(
            names = {"-k", "--key"},
            paramLabel = "COL",
            description = "The number (the whole row).")
    Column column = Column.WHOLE_ROW;

    @Option(
            names = {"-g", "--group"},
            paramLabel = "COLS",
            description = "Rank within each of these groups.")
    List<Columns> groups = new ArrayList<>();

    @Option(names = "--ties", description = "Keep every row that equals the last one kept.")
    boolean ties;

    final Job top(Limit limit, boolean smallest) {
        return new Top(column, Columns.of(groups), smallest, limit);
    }

    final Job extreme(boolean smallest) {
        return top(ties ? Limit.of(1).withTies() : Limit.of(1), smallest);
    }

    @Command(
            name = "max",
            header = {
                "Find the row with the largest number.",
                "",
                "  millrace max numbers.txt",
                "  millrace max -k score -g team --ties scores.csv",
                ""
            })
    static final class Max extends RankingCommand {
        @Override
        Job job() {
            return extreme(false);
        }
    }

    @Command(
            name = "min",
            header = {
                "Find the row with the smallest number.",
                "",
                "  millrace min numbers.txt",
                "  millrace min -k price -g product offers.csv",
                ""
            })
    static final class Min extends RankingCommand {
        @Override
        Job job() {
            return extreme(true);
        }
    }
}
