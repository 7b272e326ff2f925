package io.millrace.source;

import java.util.List;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.connector.file.src.impl.FileSourceReader;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * Reads inputs with the reader of Flink's file connector. Subclasses bring the enumerator, since the connector's own
 * gives a local file to one reader and knows a file only by its path.
 *
 * @param <S> the enumerator's checkpoint
 */
public abstract class BlockSource<S> implements Source<Arrival, PieceSplit, S> {
    private static final long serialVersionUID = 1;

    protected final List<Input> inputs;
    protected final long splitSize;

    protected BlockSource(List<Input> inputs, long splitSize) {
        this.inputs = inputs;
        this.splitSize = splitSize;
    }

    @Override
    public SourceReader<Arrival, PieceSplit> createReader(SourceReaderContext context) {
        PieceFormat format = new PieceFormat(inputs, context::sendSourceEventToCoordinator);
        return new FileSourceReader<>(context, format, context.getConfiguration());
    }

    @Override
    public final SimpleVersionedSerializer<PieceSplit> getSplitSerializer() {
        return new JavaSerializer<>(PieceSplit.class);
    }
}
