package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.format.Column;
import io.millrace.format.Delimiter;
import io.millrace.format.ReadOptions;
import io.millrace.job.Join;
import io.millrace.pipeline.Job;
import io.millrace.run.Dataset;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "join",
        header = {
            "Join two inputs, LEFT and RIGHT, which need no sorting.",
            "",
            "  millrace join -k id customers.csv addresses.csv",
            "  millrace join --type left -1 customer -2 id orders/ customers.csv",
            ""
        })
final class JoinCommand extends JobCommand {
    @Option(
            names = {"-k", "--key"},
            paramLabel = "COLS",
            description = "The key on both sides (1).")
    List<Columns> keys = new ArrayList<>();

    @Option(names = "-1", paramLabel = "COLS", description = "The key on the left.")
    List<Columns> leftKeys = new ArrayList<>();

    @Option(names = "-2", paramLabel = "COLS", description = "The key on the right.")
    List<Columns> rightKeys = new ArrayList<>();

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "inner (the default), left, right, full, semi or anti.")
    Join.Type type = Join.Type.INNER;

    @Option(names = "--unordered", description = "Let the rows come in any order, which can be quicker.")
    boolean unordered;

    @Option(names = "--right-delimiter", paramLabel = "CHAR", description = "As -t, for the right side.")
    @Nullable
    Delimiter rightDelimiter;

    @Option(names = "--right-encoding", paramLabel = "NAME", description = "As --encoding, for the right side.")
    @Nullable
    Charset rightEncoding;

    @Override
    Job job() {
        Column[] both = Columns.of(keys, Column.of(1)).toArray(Column[]::new);
        return new Join(Columns.of(leftKeys, both), Columns.of(rightKeys, both), type, !unordered);
    }

    @Override
    List<Dataset> datasets() {
        require(paths.size() == 2, "join takes two inputs, LEFT and RIGHT; each may be a directory or a quoted glob");
        Dataset right = input.dataset(paths.subList(1, 2));
        ReadOptions.Builder options = right.options().toBuilder().where(List.of());
        if (rightDelimiter != null) {
            options.dialect(null).delimiter(rightDelimiter);
        }
        if (rightEncoding != null) {
            options.encoding(rightEncoding);
        }
        return List.of(input.dataset(paths.subList(0, 1)), right.with(options.build()));
    }
}
