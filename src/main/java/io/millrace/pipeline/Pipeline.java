package io.millrace.pipeline;

import io.millrace.sink.Destination;
import io.millrace.source.Arrival;
import io.millrace.source.BlockSource;
import io.millrace.source.WireType;
import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;

/** Lays out the operators of a plan. The graph is the same in every mode, except that a watch adds a memory. */
public final class Pipeline {
    /** The name of the accumulator that holds a batch job's {@link Report}, as a list of one. */
    public static final String REPORT = "millrace-report";

    private static final int WEIGHT_OF_STAGE = 16;
    private static final int WEIGHT_OF_REJECTS = 1;

    private final Plan plan;
    private final String name;
    private final int parallelism;
    private final SingleOutputStreamOperator<RunBlock> mapped;

    /**
     * Maps the blocks of a stream.
     *
     * @param name unique among the pipelines of a Flink job, and the same when it resumes
     */
    public Pipeline(Plan plan, String name, DataStream<Arrival> blocks) {
        this.plan = plan;
        this.name = name;
        parallelism = blocks.getParallelism();
        mapped = step(blocks, "Map: " + plan.job().name(), "map", RunBlock.TYPE, new MapOperator(plan), parallelism);
    }

    public static DataStream<Arrival> read(StreamExecutionEnvironment environment, String name, BlockSource<?> source) {
        return environment
                .fromSource(source, WatermarkStrategy.noWatermarks(), "Read files", WireType.chained(Arrival.class))
                .uid(name + "/read")
                .setParallelism(environment.getParallelism());
    }

    /** Adds the stages. Whatever takes the results must be chained to them. */
    public DataStream<Result> results() {
        List<Stage> stages = plan.stages();
        DataStream<RunBlock> runs = mapped;
        DataStream<Result> results = mapped.getSideOutput(MapOperator.RESULTS);
        for (int index = 0; index < stages.size(); index++) {
            Stage stage = stages.get(index);
            String id = "stage" + index;
            // A later stage gets everything afresh in each round, unless the job appends.
            if (plan.mode() == Mode.APPEND || (plan.mode() == Mode.WATCH && index == 0)) {
                runs = remember(runs, stage, id, plan.mode());
            }
            Stage next = index + 1 < stages.size() ? stages.get(index + 1) : null;
            SingleOutputStreamOperator<Result> reduced =
                    reduce(runs, stage, id, new ReduceOperator(stage, next, plan, plan.mode()), WEIGHT_OF_STAGE);
            runs = reduced.getSideOutput(ReduceOperator.NEXT_STAGE);
            results = reduced;
        }
        return results;
    }

    /** Adds the stages, and publishes their results. */
    public void deliver(Delivery delivery) {
        commit(results(), delivery, "result", true);
    }

    /** Publishes the list of bad rows. */
    public void deliverRejects(Delivery delivery) {
        Rejects stage = Rejects.to(delivery.destination());
        DataStream<RunBlock> runs = mapped.getSideOutput(MapOperator.REJECTS);
        if (plan.mode() != Mode.BATCH) {
            runs = remember(runs, stage, "rejects", Mode.WATCH);
        }
        ReduceOperator reducer = new ReduceOperator(stage, null, stage, Mode.WATCH);
        commit(reduce(runs, stage, "rejects", reducer, WEIGHT_OF_REJECTS), delivery, "rejects", false);
    }

    private DataStream<RunBlock> remember(DataStream<RunBlock> runs, Stage stage, String id, Mode mode) {
        DataStream<RunBlock> buckets = step(
                        runs, "Divide into buckets", id + "/bucket", RunBlock.TYPE, new BucketOperator(), parallelism)
                .keyBy(new RunBlock.ByTarget(), Types.INT);
        RememberOperator memory = mode == Mode.APPEND ? new AppendOperator(stage) : new RememberOperator(stage);
        int tasks = Math.min(parallelism, Buckets.COUNT);
        return step(buckets, "Remember: " + stage.name(), id + "/remember", RunBlock.TYPE, memory, tasks)
                .setMaxParallelism(Buckets.COUNT);
    }

    private SingleOutputStreamOperator<Result> reduce(
            DataStream<RunBlock> runs, Stage stage, String id, ReduceOperator reducer, int weight) {
        RangeOperator divider = new RangeOperator(stage.needsWholeGroups(), parallelism);
        SingleOutputStreamOperator<RunBlock> ranges =
                step(runs, "Divide into ranges", id + "/range", RunBlock.TYPE, divider, runs.getParallelism());
        // Operators chain only if their limits agree.
        if (runs.getTransformation().getMaxParallelism() > 0) {
            ranges.setMaxParallelism(runs.getTransformation().getMaxParallelism());
        }
        return Resources.claim(
                RunBlock.exchange(Resources.claim(ranges, weight))
                        .connect(mapped.getSideOutput(MapOperator.NOTICES).broadcast())
                        .transform("Reduce: " + stage.name(), WireType.chained(Result.class), reducer)
                        .uid(name + "/" + id + "/reduce")
                        .setParallelism(parallelism),
                weight);
    }

    private void commit(DataStream<Result> results, Delivery delivery, String id, boolean reporting) {
        Destination destination = delivery.destination();
        WriteOperator writer = new WriteOperator(destination, delivery.workspace());
        DataStream<Receipt> receipts =
                step(results, "Write parts", id + "/write", WireType.serializable(Receipt.class), writer, parallelism);
        step(
                receipts.global(),
                "Commit",
                id + "/commit",
                Types.VOID,
                new CommitOperator(delivery, plan.mode(), reporting),
                1);
    }

    private <I, O> SingleOutputStreamOperator<O> step(
            DataStream<I> input,
            String title,
            String id,
            TypeInformation<O> type,
            OneInputStreamOperator<I, O> operator,
            int tasks) {
        return input.transform(title, type, operator).uid(name + "/" + id).setParallelism(tasks);
    }
}
