package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.EntrySink;
import io.millrace.core.MillraceException;
import io.millrace.format.Layout;
import io.millrace.format.RowWriter;
import io.millrace.format.Rows;
import io.millrace.format.Tally;
import io.millrace.source.Arrival;
import io.millrace.source.RoundEnd;
import io.millrace.source.Standing;
import io.millrace.source.TextBlock;
import io.millrace.source.WholeInput;
import io.millrace.source.WireType;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/**
 * Parses blocks, maps their rows, and emits the entries as sorted runs. It emits all that it holds before each
 * checkpoint barrier, so it has no state and rescales freely.
 */
final class MapOperator extends AbstractStreamOperator<RunBlock> implements OneInputStreamOperator<Arrival, RunBlock> {
    static final OutputTag<Notice> NOTICES = new OutputTag<>("notices", WireType.serializable(Notice.class));
    static final OutputTag<RunBlock> REJECTS = new OutputTag<>("rejects", RunBlock.TYPE);

    /** The result of a job that has no stage. */
    static final OutputTag<Result> RESULTS = new OutputTag<>("results", WireType.chained(Result.class));

    private static final long serialVersionUID = 1;

    private final Plan plan;

    private transient int task;
    private transient long memory;
    private transient boolean mapOnly;
    private transient RunEmitter runs;
    private transient RunEmitter rejects;
    private transient BlockParser parser;
    private transient @Nullable Mapping mapping;
    private transient boolean provisional;

    MapOperator(Plan plan) {
        this.plan = plan;
    }

    @Override
    public void open() {
        task = getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
        memory = Resources.of(this).heap();
        mapOnly = plan.stages().isEmpty();
        Combiner combiner = mapOnly ? Combiner.NONE : plan.stages().get(0).newCombiner();
        runs = new RunEmitter(task, memory, combiner, block -> output.collect(new StreamRecord<>(block)));
        rejects = new RunEmitter(task, memory / 4, Combiner.NONE, block -> emit(REJECTS, block));
        parser = new BlockParser(plan, rejects.entries(), new Meter(getRuntimeContext()));
    }

    @Override
    public void processElement(StreamRecord<Arrival> record) {
        try {
            if (record.getValue() instanceof TextBlock block) {
                map(block);
            } else {
                endRound((RoundEnd) record.getValue());
            }
        } catch (MillraceException e) {
            throw new SuppressRestartsException(e);
        }
    }

    private void map(TextBlock block) {
        if (provisional != (block.standing() != Standing.FINAL)) {
            flush(!provisional);
        }
        Mapping current = mappingFor(block.leads());
        current.results.moveTo(block.split());
        parser.parse(block, true, rows -> current.mapper.map(block.file().input(), rows));
    }

    private void endRound(RoundEnd end) {
        // Even a task that got no rows maps once, since a total over nothing is still a row.
        ResultEmitter results = end.publishes() ? mappingFor(end.leads()).results : null;
        flush(false);
        Layout lead = end.leads().get(0);
        Report report = parser.takeReport()
                .plus(new Report(
                        Tally.ZERO, lead.split() ? lead.dialect().toString() : "", end.notes(), end.waiting()));
        if (mapOnly && results != null) {
            results.account(true, report);
        }
        emit(NOTICES, new Notice(end.publishes(), end.leads(), mapOnly ? Report.EMPTY : report));
        if (end.publishes()) {
            output.emitWatermark(new Watermark(end.number()));
        }
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        flush(provisional);
    }

    /** The watermarks after this operator are its own. */
    @Override
    public void processWatermark(Watermark watermark) {}

    @Override
    public void close() throws Exception {
        if (parser != null) {
            parser.close();
        }
        super.close();
    }

    private Mapping mappingFor(List<Layout> leads) {
        if (mapping == null || !mapping.leads.equals(leads)) {
            flush(provisional);
            mapping = new Mapping(leads);
        }
        return mapping;
    }

    private void flush(boolean provisionalNext) {
        if (mapping != null) {
            mapping.mapper.finish();
            mapping = null;
        }
        runs.flush(provisionalNext);
        rejects.flush(provisionalNext);
        provisional = provisionalNext;
    }

    private <T> void emit(OutputTag<T> tag, T record) {
        output.collect(tag, new StreamRecord<>(record));
    }

    /** A mapper, from its first row to the next flush. */
    private final class Mapping implements MapContext {
        private final List<Layout> leads;
        private final ResultEmitter results;
        private final ByteBuilder position = new ByteBuilder();
        private final Mapper mapper;

        Mapping(List<Layout> leads) {
            this.leads = leads;
            results = new ResultEmitter(plan.writing(), plan.heading(leads), 0, result -> emit(RESULTS, result));
            mapper = plan.job().newMapper(this);
        }

        @Override
        public List<Layout> leads() {
            return leads;
        }

        @Override
        public long memory() {
            return memory;
        }

        @Override
        public EntrySink entries() {
            return runs.entries();
        }

        @Override
        public RowWriter results() {
            return results.writer();
        }

        @Override
        public void keep(Rows rows, int index) {
            if (mapOnly) {
                results.writer().row(rows.row(index));
            } else {
                runs.entries().add(rows.appendPosition(index, position.clear()), rows.row(index));
            }
        }

        @Override
        public void readWhole(int input, Consumer<Rows> rows) {
            WholeInput.read(input, plan.inputs().get(input), leads, block -> parser.parse(block, isFirstTask(), rows));
        }

        @Override
        public boolean isFirstTask() {
            return task == 0;
        }

        @Override
        public int maxRowSize() {
            return plan.inputs().get(0).reading().options().maxRowSize();
        }
    }
}
