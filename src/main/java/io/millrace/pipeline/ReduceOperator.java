package io.millrace.pipeline;

import io.millrace.core.Combiner;
import io.millrace.core.EntrySink;
import io.millrace.core.KeyOrder;
import io.millrace.core.Slice;
import io.millrace.format.Layout;
import io.millrace.format.RowWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.operators.TwoInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/** Merges the runs of one range at the end of each round, and reduces them to result rows or to the next stage's runs. */
final class ReduceOperator extends RoundOperator<Result> implements TwoInputStreamOperator<RunBlock, Notice, Result> {
    static final OutputTag<RunBlock> NEXT_STAGE = new OutputTag<>("next stage", RunBlock.TYPE);

    private static final long serialVersionUID = 1;

    private final Stage stage;
    private final @Nullable Stage nextStage;
    private final Presentation presentation;
    private final boolean valuesAreMarked;

    private transient Resources resources;
    private transient HeldRuns runs;
    private transient List<Layout> leads;

    ReduceOperator(Stage stage, @Nullable Stage nextStage, Presentation presentation, Mode mode) {
        this.stage = stage;
        this.nextStage = nextStage;
        this.presentation = presentation;
        valuesAreMarked = mode == Mode.APPEND && stage.recall() == Stage.Recall.VALUES;
    }

    @Override
    public void open() {
        resources = Resources.of(this);
        runs = new HeldRuns(resources);
        leads = List.of();
    }

    @Override
    public void processElement1(StreamRecord<RunBlock> record) {
        runs.add(record.getValue());
    }

    /** Every task gets each notice, and one passes its report on. */
    @Override
    public void processElement2(StreamRecord<Notice> record) {
        Notice notice = record.getValue();
        leads = notice.leads();
        if (task() == 0 && nextStage == null) {
            newResults().account(notice.publishes(), notice.report());
        }
    }

    @Override
    void endRound(long round) {
        try (Reduction reduction = new Reduction()) {
            stage.reduce(runs.merge(KeyOrder.BYTES, stage.newCombiner()), reduction);
            reduction.nextRuns.flush(false);
            if (nextStage == null) {
                reduction.results.account(true, Report.EMPTY);
            }
        }
    }

    private ResultEmitter newResults() {
        return new ResultEmitter(presentation.writing(), presentation.heading(leads), task(), this::emit);
    }

    @Override
    public void close() throws Exception {
        if (runs != null) {
            runs.close();
        }
        super.close();
    }

    private final class Reduction implements ReduceContext, AutoCloseable {
        private final ResultEmitter results = newResults();
        private final List<Spool> spools = new ArrayList<>();
        private final RunEmitter nextRuns = new RunEmitter(
                task(),
                resources.heap(),
                nextStage == null ? Combiner.NONE : nextStage.newCombiner(),
                block -> output.collect(NEXT_STAGE, new StreamRecord<>(block)));

        @Override
        public List<Layout> leads() {
            return leads;
        }

        @Override
        public long memory() {
            return resources.heap();
        }

        @Override
        public EntrySink entries() {
            return nextRuns.entries();
        }

        @Override
        public RowWriter results() {
            return results.writer();
        }

        @Override
        public ValueBuffer newValueBuffer() {
            Spool spool = new Spool(resources.withoutPages());
            spools.add(spool);
            return new ValueBuffer(spool);
        }

        @Override
        public boolean takeIsNew(Slice value) {
            return !valuesAreMarked || AppendOperator.takeIsNew(value);
        }

        @Override
        public void close() {
            spools.forEach(Spool::close);
            runs.close();
        }
    }
}
