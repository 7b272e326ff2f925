package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.core.MillraceException;
import io.millrace.format.Column;
import io.millrace.format.NumberStyle;
import io.millrace.job.Globe;
import io.millrace.job.Nearest;
import io.millrace.job.Plane;
import io.millrace.pipeline.Job;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "nearest",
        header = {
            "Find the rows nearest to a point.",
            "",
            "  millrace nearest --point 32,2 points.txt",
            "  millrace nearest --geo --point 59.9,10.7 -k lat,lon --within 50 places.csv",
            ""
        })
final class NearestCommand extends JobCommand {
    @Option(names = "--point", paramLabel = "X,Y", required = true, description = "The point to measure from.")
    String point = "";

    @Option(
            names = {"-k", "--key"},
            paramLabel = "XCOL,YCOL",
            description = "The coordinates (1,2).")
    List<Columns> keys = new ArrayList<>();

    @Option(names = "-n", paramLabel = "N|all", description = "How many rows to keep (10).")
    String count = "10";

    @Option(names = "--ties", description = "Keep every row that equals the last one kept.")
    boolean ties;

    @Option(names = "--within", paramLabel = "D", description = "Keep only rows at most this far away.")
    @Nullable
    String within;

    @Option(names = "--geo", description = "Latitude and longitude, and great-circle kilometres.")
    boolean geo;

    @Option(names = "--round", paramLabel = "N", description = "Print N decimals.")
    @Nullable
    Integer decimals;

    @Override
    Job job() {
        List<Column> columns = Columns.of(keys, Column.of(1), Column.of(2));
        require(columns.size() == 2, "-k takes two columns, XCOL,YCOL");
        List<BigDecimal> centre = Column.splitList(point).stream()
                .map(text -> number("--point", text))
                .toList();
        require(centre.size() == 2, "--point takes two numbers, X,Y, with a dot as their decimal mark");
        return new Nearest(
                geo ? new Globe(centre.get(0), centre.get(1)) : new Plane(centre.get(0), centre.get(1)),
                columns.get(0),
                columns.get(1),
                Arguments.limit("-n", count, ties),
                within == null ? null : number("--within", input.decimalComma ? within.replace(',', '.') : within),
                Arguments.rounding(decimals));
    }

    private static BigDecimal number(String option, String text) {
        return NumberStyle.DEFAULT
                .parse(text)
                .orElseThrow(() -> MillraceException.wrongCall(option + ": '" + text + "' is not a number"));
    }
}
