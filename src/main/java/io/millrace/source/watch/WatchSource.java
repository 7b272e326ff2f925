package io.millrace.source.watch;

import io.millrace.core.MillraceException;
import io.millrace.source.Arrival;
import io.millrace.source.BlockSource;
import io.millrace.source.Input;
import io.millrace.source.JavaSerializer;
import io.millrace.source.PieceSplit;
import java.util.Collections;
import java.util.List;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.runtime.execution.SuppressRestartsException;

/** Reads the files that are there, and then whatever arrives, in rounds. */
public final class WatchSource extends BlockSource<WatchState> {
    private static final long serialVersionUID = 1;

    private final WatchRules rules;
    private final String purpose;
    private final boolean republishes;

    /**
     * Creates a source for the inputs.
     *
     * @param purpose a digest of all that decides the result; state that was made for another is refused
     * @param republishes whether the first round publishes even if nothing is new, because the output is missing
     */
    public WatchSource(List<Input> inputs, long splitSize, WatchRules rules, String purpose, boolean republishes) {
        super(inputs, splitSize);
        this.rules = rules;
        this.purpose = purpose;
        this.republishes = republishes;
    }

    @Override
    public Boundedness getBoundedness() {
        return Boundedness.CONTINUOUS_UNBOUNDED;
    }

    @Override
    public SourceReader<Arrival, PieceSplit> createReader(SourceReaderContext context) {
        return new ReportingReader(super.createReader(context), context);
    }

    @Override
    public SplitEnumerator<PieceSplit, WatchState> createEnumerator(SplitEnumeratorContext<PieceSplit> context) {
        List<Ledger> ledgers = Collections.nCopies(inputs.size(), Ledger.EMPTY);
        return restoreEnumerator(context, new WatchState(purpose, ledgers, List.of(), 0, true));
    }

    @Override
    public SplitEnumerator<PieceSplit, WatchState> restoreEnumerator(
            SplitEnumeratorContext<PieceSplit> context, WatchState state) {
        if (!state.purpose().equals(purpose)) {
            throw new SuppressRestartsException(
                    MillraceException.wrongCall("the state in this savepoint was made with other inputs or options"));
        }
        return new WatchEnumerator(context, inputs, splitSize, rules, state, republishes);
    }

    @Override
    public SimpleVersionedSerializer<WatchState> getEnumeratorCheckpointSerializer() {
        return new JavaSerializer<>(WatchState.class);
    }
}
