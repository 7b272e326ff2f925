package io.millrace.cli;

import io.millrace.job.Limit;
import io.millrace.pipeline.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "top",
        header = {
            "Find the rows with the largest numbers, best first.",
            "",
            "  millrace top -n 5 numbers.txt",
            "  millrace top -n 3 -k score -g team scores.csv",
            ""
        })
final class TopCommand extends RankingCommand {
    @Option(names = "-n", paramLabel = "N", description = "How many rows to keep (10).")
    String count = "10";

    @Option(names = "--smallest", description = "Keep the smallest instead.")
    boolean smallest;

    @Option(names = "--distinct", description = "Keep one row for each value.")
    boolean distinct;

    @Override
    Job job() {
        Limit limit = Arguments.limit("-n", count, ties);
        return top(distinct ? limit.distinct() : limit, smallest);
    }
}
