package io.millrace.source;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.connector.file.src.util.SingletonResultIterator;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.jspecify.annotations.Nullable;

/**
 * Reads splits for Flink's file connector. Its fetcher thread fills a buffer while the task thread works on another, and
 * a buffer returns to the pool when the task has emitted its block. Each reader makes its own format.
 */
final class PieceFormat implements BulkFormat<Arrival, PieceSplit> {
    private static final long serialVersionUID = 1;

    private final List<Input> inputs;
    private final transient Consumer<RoundClosed> acknowledge;
    private final transient Queue<ByteBuilder> buffers = new ConcurrentLinkedQueue<>();
    private final transient Bookmark bookmark = new Bookmark();

    PieceFormat(List<Input> inputs, Consumer<RoundClosed> acknowledge) {
        this.inputs = inputs;
        this.acknowledge = acknowledge;
    }

    @Override
    public Reader<Arrival> createReader(Configuration configuration, PieceSplit split) {
        return new SplitReader(split, 0, Piece.FROM_START);
    }

    @Override
    public Reader<Arrival> restoreReader(Configuration configuration, PieceSplit split) {
        CheckpointedPosition position = split.getReaderPosition().orElseThrow();
        return new SplitReader(split, (int) position.getRecordsAfterOffset(), position.getOffset());
    }

    @Override
    public boolean isSplittable() {
        return true;
    }

    @Override
    public TypeInformation<Arrival> getProducedType() {
        return WireType.chained(Arrival.class);
    }

    private final class SplitReader implements Reader<Arrival> {
        private final PieceSplit split;
        private int index;
        private long resumeAt;
        private @Nullable BlockReader reader;
        private @Nullable RoundEnd end;

        SplitReader(PieceSplit split, int index, long resumeAt) {
            this.split = split;
            this.index = index;
            this.resumeAt = resumeAt;
            end = split.roundEnd();
        }

        @Override
        public @Nullable RecordIterator<Arrival> readBatch() throws IOException {
            // The connector's queue bounds how many are in flight. Waiting here instead could outlast a failed task.
            ByteBuilder buffer = Objects.requireNonNullElseGet(buffers.poll(), ByteBuilder::new);
            for (; index < split.pieces().size(); index++, resumeAt = Piece.FROM_START) {
                Piece piece = split.pieces().get(index);
                try {
                    RecordIterator<Arrival> batch = readBlock(piece, buffer);
                    if (batch != null) {
                        return batch;
                    }
                    close();
                } catch (IOException e) {
                    throw MillraceException.failure(piece.name(), e);
                } catch (MillraceException e) {
                    throw new SuppressRestartsException(e);
                }
            }
            buffers.add(buffer);
            RoundEnd last = end;
            end = null;
            return last == null ? null : batch(last, 0, () -> acknowledge.accept(new RoundClosed(last.number())));
        }

        private @Nullable RecordIterator<Arrival> readBlock(Piece piece, ByteBuilder buffer) throws IOException {
            if (reader == null) {
                reader = piece.open(inputs.get(piece.input()).reading(), resumeAt, bookmark);
            }
            long offset = reader.position();
            if (!reader.read(buffer)) {
                return null;
            }
            TextBlock block =
                    new TextBlock(buffer, reader.file(), offset, reader.standing(), split.rank(), split.leads());
            return batch(block, reader.position(), () -> buffers.add(buffer));
        }

        private RecordIterator<Arrival> batch(Arrival arrival, long position, Runnable whenEmitted) {
            SingletonResultIterator<Arrival> batch = new SingletonResultIterator<>(whenEmitted);
            batch.set(arrival, position, index);
            return batch;
        }

        @Override
        public void close() throws IOException {
            if (reader != null) {
                reader.close();
                reader = null;
            }
        }
    }
}
