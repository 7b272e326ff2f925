package io.millrace.cli;

import io.millrace.format.Column;
import io.millrace.job.Sort;
import io.millrace.job.SortKey;
import io.millrace.pipeline.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "sort",
        header = {
            "Sort every row.",
            "",
            "  millrace sort -n numbers.txt",
            "  millrace sort -k city -k amount:nr sales.csv",
            ""
        })
final class SortCommand extends JobCommand {
    @Option(
            names = {"-k", "--key"},
            paramLabel = "COL[:n][:r]",
            description = "A key, or a list of them; GNU's -k2,2nr works too (the whole row). Repeatable.")
    List<String> keys = new ArrayList<>();

    @Option(
            names = {"-n", "--numeric"},
            description = "Compare as numbers, where a key has no modifier.")
    boolean numeric;

    @Option(
            names = {"-r", "--reverse"},
            description = "Descend, where a key has no modifier.")
    boolean reverse;

    @Option(
            names = {"-u", "--unique"},
            description = "Keep one row for each key.")
    boolean unique;

    @Option(
            names = {"-s", "--stable"},
            description = "Leave ties in input order.")
    boolean stable;

    @Override
    Job job() {
        List<SortKey> order = keys.isEmpty()
                ? List.of(new SortKey(Column.WHOLE_ROW, numeric, reverse))
                : keys.stream()
                        .flatMap(list -> SortKey.parseList(list, numeric, reverse).stream())
                        .toList();
        return new Sort(order, unique, stable);
    }
}
