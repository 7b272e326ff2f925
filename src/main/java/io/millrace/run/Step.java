package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.format.Column;
import io.millrace.format.Layout;
import io.millrace.format.WriteOptions;
import io.millrace.pipeline.DryRun;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.Mode;
import io.millrace.pipeline.Pipeline;
import io.millrace.pipeline.Plan;
import io.millrace.pipeline.strings.StringFeed;
import io.millrace.source.Arrival;
import io.millrace.source.BatchSource;
import io.millrace.source.Root;
import io.millrace.source.SplitPlanner;
import io.millrace.source.Survey;
import io.millrace.source.watch.WatchRules;
import io.millrace.source.watch.WatchSource;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * A job as one step of a larger Flink program. It reads streams of strings or files, and gives a stream of typed rows.
 *
 * <pre>{@code
 * public record Frequency(String word, long count) {}
 *
 * DataStream<Frequency> counts = Step.of("words", new WordCount(), Frequency.class).apply(lines);
 * }</pre>
 *
 * <p>In BATCH mode, or without checkpoints, the result comes once, when the input ends. With checkpoints the whole
 * result comes again before each one that follows new rows. The rows of one publication share a timestamp, which rises
 * with each, and a watermark of that time follows them. Set up the environment before adding a step.
 *
 * @param name unique in the program, and the same when it resumes: the operators' ids are made from it
 * @param type {@code String} for lines of text, or a public record whose components take a row's fields in order. They
 *     may be {@code String}, {@code long}, {@code int}, {@code double}, their boxes and {@code BigDecimal}.
 * @param select the columns of the result to give, or none for all
 * @param skipBad whether to go on without bad rows, which the metric {@code badRows} counts
 * @param append whether each publication holds only the rows that are new
 */
public record Step<T>(String name, Job job, Class<T> type, List<Column> select, boolean skipBad, boolean append) {
    public static <T> Step<T> of(String name, Job job, Class<T> type) {
        return new Step<>(name, job, type, List.of(), false, false);
    }

    public Step<T> selecting(Column... columns) {
        return new Step<>(name, job, type, List.of(columns), skipBad, append);
    }

    public Step<T> skippingBadRows() {
        return new Step<>(name, job, type, select, true, append);
    }

    /** For the jobs whose old rows never change: filter, dedup that keeps the first, inner join and self-join. */
    public Step<T> appending() {
        return new Step<>(name, job, type, select, skipBad, true);
    }

    /** Runs a job that reads whole rows or words over a stream. */
    public DataStream<T> apply(DataStream<String> strings) {
        return apply(Lines.of(strings));
    }

    /** Runs the job over streams, one for each of its inputs. */
    public DataStream<T> apply(Lines... inputs) {
        List<DataStream<String>> streams = Stream.of(inputs).map(Lines::strings).toList();
        Host host = new Host(streams.get(0).getExecutionEnvironment());
        Mode mode = host.takesCheckpoints(streams) ? repeatedly() : Mode.BATCH;
        Plan plan = plan(mode, Root::of, Stream.of(inputs).map(Lines::dataset).toArray(Dataset[]::new));
        List<Layout> leads = IntStream.range(0, inputs.length)
                .mapToObj(index -> inputs[index].layout(plan.inputs().get(index).reading()))
                .toList();
        plan.check(leads);
        return results(plan, StringFeed.of(name, streams, leads));
    }

    /** Runs the job once, over the files that are there. */
    public DataStream<T> read(StreamExecutionEnvironment environment, Dataset... inputs) {
        if (new Host(environment).takesCheckpoints(List.of())) {
            throw MillraceException.wrongCall("a single reading of files cannot resume from a checkpoint: watch them");
        }
        Plan plan = plan(Mode.BATCH, Root::of, inputs);
        List<Survey> surveys = Survey.of(plan.inputs());
        plan.check(Survey.leads(surveys));
        BatchSource source =
                new BatchSource(plan.inputs(), SplitPlanner.AUTOMATIC, List.of(), Survey.countFiles(surveys));
        return results(plan, Pipeline.read(environment, name, source));
    }

    /** Runs the job over files as they arrive, grow and rotate. The environment must take checkpoints. */
    public DataStream<T> watch(StreamExecutionEnvironment environment, Dataset... inputs) {
        new Host(environment).requireCheckpoints();
        Plan plan = plan(repeatedly(), WatchSetup::rootOf, inputs);
        WatchOptions times = WatchOptions.DEFAULT;
        WatchRules rules = new WatchRules(times.interval(), times.settle(), append, new DryRun(plan));
        WatchSource source =
                new WatchSource(plan.inputs(), SplitPlanner.AUTOMATIC, rules, Purpose.of(plan, List.of()), false);
        return results(plan, Pipeline.read(environment, name, source));
    }

    private Mode repeatedly() {
        return append ? Mode.APPEND : Mode.WATCH;
    }

    private Plan plan(Mode mode, Function<String, Root> roots, Dataset... inputs) {
        Request request = Request.of(job, inputs)
                .writing(new WriteOptions(null, select, false))
                .skipBad(skipBad)
                .build();
        return Planner.plan(request.writtenFor(type, request.output()), mode, roots);
    }

    private DataStream<T> results(Plan plan, DataStream<Arrival> blocks) {
        RowType<T> rowType = new RowType<>(type, plan.writing().input().numbers());
        return new Pipeline(plan, name, blocks)
                .results()
                .transform(
                        "Make records",
                        TypeInformation.of(type),
                        new RecordOperator<>(rowType, plan.mode() != Mode.BATCH))
                .uid(name + "/records")
                .setParallelism(blocks.getParallelism());
    }
}
