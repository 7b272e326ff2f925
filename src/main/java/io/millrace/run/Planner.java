package io.millrace.run;

import io.millrace.format.Column;
import io.millrace.format.Condition;
import io.millrace.format.Delimiter;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.ReadOptions;
import io.millrace.format.Reading;
import io.millrace.format.WriteOptions;
import io.millrace.format.Writing;
import io.millrace.pipeline.BadRows;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.Mode;
import io.millrace.pipeline.Plan;
import io.millrace.source.Input;
import io.millrace.source.Root;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out from a request, before any file is opened, how each input is read and how the result is written. */
final class Planner {
    private Planner() {}

    /** Each of the request's paths becomes a root through {@code roots}. */
    static Plan plan(Request request, Mode mode, Function<String, Root> roots) {
        Job job = request.job();
        WriteOptions writing = request.writing();
        ReadOptions first = request.inputs().get(0).options();
        List<Condition> resultConditions = job.testsResult() ? first.where() : List.of();
        Heading bare = job.heading(Collections.nCopies(request.inputs().size(), Layout.EMPTY));
        boolean namesInputColumn = Stream.concat(
                        writing.select().stream(), resultConditions.stream().map(Condition::column))
                .anyMatch(column -> column instanceof Column.Named named && !bare.has(named));

        // A name for a column of one input says that the others have headers too.
        boolean header = namesInputColumn
                || IntStream.range(0, request.inputs().size()).anyMatch(index -> namesColumn(request, index));

        List<Input> inputs = new ArrayList<>();
        for (Dataset dataset : request.inputs()) {
            boolean isFirst = inputs.isEmpty();
            Needs needs = job.needs().get(inputs.size());
            if (isFirst && bare.kind() == Heading.Kind.ROWS && writing.reshapesRows()) {
                needs = needs.andColumns(writing.select())
                        .and(writing.select().isEmpty() ? Needs.Use.FIELDS : Needs.Use.SOME_FIELDS);
            }
            ReadOptions options = dataset.options().toBuilder()
                    .header(dataset.options().header() || header)
                    .where(
                            isFirst && job.testsResult()
                                    ? List.of()
                                    : dataset.options().where())
                    .build();
            inputs.add(new Input(
                    dataset.paths().stream().map(roots).toList(), new Reading(options, needs), dataset.container()));
        }

        boolean toCsv = request.output() instanceof Output.File file && Reading.isCsv(file.path());
        BadRows badRows = request.rejects() != null ? BadRows.LIST : request.skipBad() ? BadRows.SKIP : BadRows.FAIL;
        Delimiter fallback = toCsv ? Delimiter.COMMA : Delimiter.TAB;
        Writing result = new Writing(writing, first, fallback, resultConditions, badRows != BadRows.FAIL);
        return new Plan(job, List.copyOf(inputs), result, badRows, mode);
    }

    private static boolean namesColumn(Request request, int input) {
        ReadOptions options = request.inputs().get(input).options();
        return new Reading(
                        options.toBuilder().header(false).build(),
                        request.job().needs().get(input))
                .hasHeader();
    }
}
