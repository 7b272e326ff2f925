package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.job.Filter;
import io.millrace.pipeline.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "filter",
        header = {
            "Keep the matching rows, in input order.",
            "",
            "  millrace filter -F ERROR logs/",
            "  millrace filter --where 'amount > 100' --select id,amount sales.csv",
            ""
        })
final class FilterCommand extends JobCommand {
    @Option(names = "--equals", paramLabel = "TEXT", description = "Match a row that is this text. Repeatable.")
    List<String> wholeRows = new ArrayList<>();

    @Option(names = "-F", paramLabel = "TEXT", description = "Match a row that holds this text. Repeatable.")
    List<String> substrings = new ArrayList<>();

    @Option(
            names = "-e",
            paramLabel = "REGEX",
            description = "Match a row in which this is found, in RE2's syntax. Repeatable.")
    List<String> regexes = new ArrayList<>();

    @Option(
            names = {"-i", "--ignore-case"},
            description = "Ignore case in these three.")
    boolean ignoreCase;

    @Option(
            names = {"-v", "--invert"},
            description = "Keep the rows that match none of these three.")
    boolean inverted;

    @Override
    Job job() {
        Filter filter = new Filter(wholeRows, substrings, regexes, ignoreCase, inverted);
        require(filter.hasPatterns() || !input.where.isEmpty(), "filter needs --equals, -F, -e or --where");
        require(
                filter.hasPatterns() || !(inverted || ignoreCase),
                "--invert and -i apply to --equals, -F and -e; in --where, use != or !~, and (?i) in a regex");
        return filter;
    }
}
