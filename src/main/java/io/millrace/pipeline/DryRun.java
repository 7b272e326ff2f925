package io.millrace.pipeline;

import io.millrace.core.EntrySink;
import io.millrace.core.Slice;
import io.millrace.format.Layout;
import io.millrace.format.Origin;
import io.millrace.format.RowReader;
import io.millrace.format.RowWriter;
import io.millrace.format.Rows;
import io.millrace.source.FileContext;
import io.millrace.source.watch.RowTrial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Gives an unfinished row to a mapper whose output goes nowhere, since some rows are bad only in the job's eyes. */
public record DryRun(Plan plan) implements RowTrial {
    private static final long MEMORY = 1 << 20;

    @Override
    public boolean accepts(FileContext file, Slice row, Layout lead) {
        List<Layout> leads = new ArrayList<>(Collections.nCopies(plan.inputs().size(), Layout.EMPTY));
        leads.set(file.input(), lead);
        RowReader reader = new RowReader(
                plan.inputs().get(file.input()).reading(), file.preamble().layout(), lead);
        Mapper mapper = plan.job().newMapper(new Nowhere(plan, leads));
        Origin origin = new Origin(file.place(), 0);
        return reader.read(row, origin, rows -> mapper.map(file.input(), rows), bad -> {})
                        .bad()
                == 0;
    }

    private record Nowhere(Plan plan, List<Layout> leads) implements MapContext {
        @Override
        public long memory() {
            return MEMORY;
        }

        @Override
        public EntrySink entries() {
            return (key, value) -> {};
        }

        @Override
        public RowWriter results() {
            return new RowWriter(plan.writing(), plan.heading(leads), rows -> {});
        }

        @Override
        public void keep(Rows rows, int index) {}

        @Override
        public void readWhole(int input, Consumer<Rows> rows) {}

        @Override
        public boolean isFirstTask() {
            return false;
        }

        @Override
        public int maxRowSize() {
            return plan.inputs().get(0).reading().options().maxRowSize();
        }
    }
}
