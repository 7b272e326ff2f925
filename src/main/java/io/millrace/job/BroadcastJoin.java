package io.millrace.job;

import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.Rows;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;

/**
 * A {@link Join} in which every task holds the small side, and looks up the rows of the large one. An unordered join writes
 * its result there and then. An ordered one sends only the rows that match on to the usual {@link MergeJoin}, so its bytes
 * cannot depend on the plan.
 */
record BroadcastJoin(Join job, int smallSide) implements Job {
    /** Every task reads the small side, which is a waste unless the other is much larger. */
    private static final int LEAST_RATIO = 4;

    /** An ordered join saves only the sorting of rows without a match, so the lookups must be cheap. */
    private static final long LARGEST_FOR_ORDERED = 8 << 20;

    private static final Slice NOTHING = new Slice();

    static boolean pays(Join job, int side, List<Long> sizes, long small) {
        Join.Type type = job.type();
        // No task can tell that a row of the small side matches nothing in any other task.
        boolean possible = job.ordered()
                ? !type.keepsUnmatched(1 - side)
                : !type.keepsUnmatched(side) && (side == Join.RIGHT || type.pairsRows());
        long size = sizes.get(side);
        return possible
                && size <= (job.ordered() ? Math.min(small, LARGEST_FOR_ORDERED) : small)
                && size <= sizes.get(1 - side) / LEAST_RATIO;
    }

    @Override
    public String name() {
        return "join with the broadcast side";
    }

    @Override
    public List<Needs> needs() {
        return job.needs();
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return job.heading(leads);
    }

    @Override
    public boolean testsResult() {
        return job.testsResult();
    }

    @Override
    public List<Integer> broadcastInputs() {
        return List.of(smallSide);
    }

    @Override
    public List<Stage> stages() {
        return job.ordered() ? job.stages() : List.of();
    }

    @Override
    public Mapper newMapper(MapContext context) {
        return new Prober(job, smallSide, context);
    }

    private static final class Prober implements Mapper {
        private final Join job;
        private final int smallSide;
        private final MapContext context;
        private final MergeJoin.Emitter emitter;
        private final JoinWriter writer;
        private final RowIndex index = new RowIndex();
        private final int[] matches = new int[Slices.CAPACITY];

        Prober(Join job, int smallSide, MapContext context) {
            this.job = job;
            this.smallSide = smallSide;
            this.context = context;
            emitter = new MergeJoin.Emitter(job, context.entries());
            writer = new JoinWriter(job, context.leads(), context.results());
            context.readWhole(smallSide, this::hold);
        }

        private void hold(Rows rows) {
            Slices keys = emitter.keys.of(rows);
            boolean needsRows = !job.ordered() && job.type().pairsRows();
            index.startBatch(keys);
            for (int row = 0; row < rows.size(); row++) {
                if (!emitter.keys.hasEmptyColumn(keys.get(row))) {
                    index.add(row, needsRows ? rows.row(row) : NOTHING);
                }
                if (job.ordered() && context.isFirstTask()) {
                    emitter.emit(smallSide, keys.get(row), rows, row);
                }
            }
        }

        @Override
        public void map(int side, Rows rows) {
            Slices keys = emitter.keys.of(rows);
            index.find(keys, matches);
            for (int row = 0; row < rows.size(); row++) {
                boolean matched = matches[row] != RowIndex.END;
                if (job.ordered()) {
                    if (matched) {
                        emitter.emit(side, keys.get(row), rows, row);
                    }
                } else if (job.type().pairsRows()) {
                    pair(side, rows.row(row), matches[row]);
                } else if (matched == (job.type() == Join.Type.SEMI)) {
                    context.keep(rows, row);
                }
            }
            writer.flush();
        }

        private void pair(int side, Slice row, int firstLink) {
            for (int link = firstLink; link != RowIndex.END; link = index.next(link)) {
                Slice match = index.row(link);
                writer.addPair(side == Join.LEFT ? row : match, side == Join.LEFT ? match : row);
            }
            if (firstLink == RowIndex.END && job.type().keepsUnmatched(side)) {
                writer.addUnmatched(side, row);
            }
        }
    }
}
