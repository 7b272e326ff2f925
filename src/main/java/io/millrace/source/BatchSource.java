package io.millrace.source;

import io.millrace.core.MillraceException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.jspecify.annotations.Nullable;

/** Reads the files that are there, as one round. It has no checkpoints: a job that fails starts again. */
public final class BatchSource extends BlockSource<Boolean> {
    private static final long serialVersionUID = 1;

    private final List<Integer> withheld;
    private final int filesListed;

    /**
     * Creates a source for the inputs.
     *
     * @param withheld the indices of inputs that are not dealt out, because each task reads them whole
     * @param filesListed how many files the client found; a JobManager that finds fewer would give a short result
     */
    public BatchSource(List<Input> inputs, long splitSize, List<Integer> withheld, int filesListed) {
        super(inputs, splitSize);
        this.withheld = withheld;
        this.filesListed = filesListed;
    }

    private static List<SplitPlanner.Stretch> stretches(Input input, Survey survey) {
        Container container = input.container();
        List<SplitPlanner.Stretch> stretches = new ArrayList<>();
        for (InputFile file : survey.files()) {
            long size = file.info().size();
            stretches.add(new SplitPlanner.Stretch(
                    0,
                    size,
                    container.isSplittable(file),
                    (start, end) -> container.piece(file, start, end == size ? Long.MAX_VALUE : end)));
        }
        return stretches;
    }

    private List<Survey> survey() {
        try {
            List<Survey> surveys = Survey.of(inputs);
            int found = Survey.countFiles(surveys);
            if (found < filesListed) {
                throw MillraceException.wrongCall(
                        "only " + found + " of the " + filesListed + " input files are there as the job starts");
            }
            return surveys;
        } catch (MillraceException e) {
            // The client has checked the call, so a path that is wrong now has gone or is not shared.
            throw new SuppressRestartsException(
                    e.isWrongCall()
                            ? MillraceException.failure(e.getMessage() + "; " + MillraceException.SHARE_PATHS)
                            : e);
        }
    }

    @Override
    public Boundedness getBoundedness() {
        return Boundedness.BOUNDED;
    }

    @Override
    public SplitEnumerator<PieceSplit, Boolean> createEnumerator(SplitEnumeratorContext<PieceSplit> context) {
        return new Enumerator(context);
    }

    @Override
    public SplitEnumerator<PieceSplit, Boolean> restoreEnumerator(
            SplitEnumeratorContext<PieceSplit> context, Boolean checkpoint) {
        throw new UnsupportedOperationException("a batch job does not resume from a checkpoint");
    }

    @Override
    public SimpleVersionedSerializer<Boolean> getEnumeratorCheckpointSerializer() {
        return new JavaSerializer<>(Boolean.class);
    }

    private final class Enumerator implements SplitEnumerator<PieceSplit, Boolean> {
        private final SplitEnumeratorContext<PieceSplit> context;
        private final SplitDealer dealer;

        Enumerator(SplitEnumeratorContext<PieceSplit> context) {
            this.context = context;
            dealer = new SplitDealer(context, true, 0);
        }

        @Override
        public void start() {
            List<Survey> surveys = survey();
            List<SplitPlanner.Stretch> stretches = new ArrayList<>();
            for (int index = 0; index < inputs.size(); index++) {
                if (!withheld.contains(index)) {
                    stretches.addAll(stretches(inputs.get(index), surveys.get(index)));
                }
            }
            dealer.openRound(
                    SplitPlanner.plan(stretches, splitSize, context.currentParallelism()),
                    List.of(),
                    new RoundEnd(1, true, Survey.leads(surveys), List.of(), List.of()));
        }

        @Override
        public void handleSplitRequest(int reader, @Nullable String host) {
            dealer.request(reader);
        }

        @Override
        public void addSplitsBack(List<PieceSplit> splits, int reader) {
            dealer.takeBack(splits);
        }

        @Override
        public void addReader(int reader) {}

        @Override
        public Boolean snapshotState(long checkpoint) {
            return true;
        }

        @Override
        public void close() {}
    }
}
