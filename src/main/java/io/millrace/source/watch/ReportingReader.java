package io.millrace.source.watch;

import io.millrace.source.Arrival;
import io.millrace.source.PieceSplit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.util.concurrent.FutureUtils;
import org.jspecify.annotations.Nullable;

/** Says {@link StillReading} at the first poll after each checkpoint. A reader that is being stopped is not polled. */
final class ReportingReader implements SourceReader<Arrival, PieceSplit> {
    private final SourceReader<Arrival, PieceSplit> reader;
    private final SourceReaderContext context;
    private CompletableFuture<Void> available = FutureUtils.completedVoidFuture();
    private @Nullable StillReading report;

    ReportingReader(SourceReader<Arrival, PieceSplit> reader, SourceReaderContext context) {
        this.reader = reader;
        this.context = context;
    }

    @Override
    public List<PieceSplit> snapshotState(long checkpoint) {
        report = new StillReading(checkpoint);
        available.complete(null);
        return reader.snapshotState(checkpoint);
    }

    @Override
    public InputStatus pollNext(ReaderOutput<Arrival> output) throws Exception {
        if (report != null) {
            context.sendSourceEventToCoordinator(report);
            report = null;
        }
        return reader.pollNext(output);
    }

    @Override
    public CompletableFuture<Void> isAvailable() {
        if (available.isDone() && report == null) {
            available = new CompletableFuture<>();
            FutureUtils.forward(reader.isAvailable(), available);
        }
        return available;
    }

    @Override
    public void start() {
        reader.start();
    }

    @Override
    public void addSplits(List<PieceSplit> splits) {
        reader.addSplits(splits);
    }

    @Override
    public void notifyNoMoreSplits() {
        reader.notifyNoMoreSplits();
    }

    @Override
    public void close() throws Exception {
        reader.close();
    }
}
