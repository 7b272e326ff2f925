package io.millrace.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Bytes;
import io.millrace.format.Preamble;
import io.millrace.format.Reading;
import io.millrace.format.Rows;
import io.millrace.source.BlockReader;
import io.millrace.source.ContainerText;
import io.millrace.source.FileContext;
import io.millrace.source.TextSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.io.IOUtils;
import org.apache.flink.api.java.hadoop.mapred.HadoopInputFormat;
import org.apache.flink.api.java.hadoop.mapred.wrapper.HadoopInputSplit;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/**
 * Writes the records of a {@link SequencePiece} as rows.
 *
 * <p>Positions put rows in input order, but a piece cannot know how much text the records before it make. So its
 * positions start from that of its first record in the file, scaled up as far as the range of positions allows.
 */
final class SequenceRows implements BlockReader {
    private static final int BLOCK_SIZE = 256 << 10;
    private static final long POSITIONS = 1L << (Rows.OFFSET_BYTES * Byte.SIZE - 1);

    /** Making one reads Hadoop's configuration files, which takes longer than a small file does. */
    private static final Queue<HadoopInputFormat<Writable, Writable>> IDLE = new ConcurrentLinkedQueue<>();

    private final HadoopInputFormat<Writable, Writable> records;
    private final Tuple2<Writable, Writable> pair = new Tuple2<>();
    private final ByteBuilder field = new ByteBuilder();
    private final FileContext file;
    private final boolean quoting;
    private long position;
    private boolean closed;

    static BlockReader open(SequencePiece piece, Reading reading, long resumeAt) throws IOException {
        Preamble preamble = new Preamble(new SequenceFiles().layoutOf(piece.file(), reading), 0, 0);
        HadoopInputFormat<Writable, Writable> records = IDLE.poll();
        SequenceRows rows =
                new SequenceRows(records != null ? records : SequenceRecords.newFormat(), piece, preamble, reading);
        for (ByteBuilder skipped = new ByteBuilder(); rows.position < resumeAt && rows.read(skipped); ) {
            // Blocks end at the same rows on every reading.
        }
        return rows;
    }

    private SequenceRows(
            HadoopInputFormat<Writable, Writable> records, SequencePiece piece, Preamble preamble, Reading reading)
            throws IOException {
        this.records = records;
        SequenceRecords.Range range = new SequenceRecords.Range(piece);
        records.open(new HadoopInputSplit(0, range, records.getJobConf()));
        position = piece.start() == 0
                ? 0
                : range.firstRecord() * (POSITIONS / piece.file().info().size());
        file = FileContext.of(piece.file(), preamble, new WholeText(piece, reading, position));
        // A stream of words has no fields, and a quote would become part of a word.
        quoting = reading.wordRule() == null;
    }

    @Override
    public FileContext file() {
        return file;
    }

    @Override
    public boolean read(ByteBuilder block) throws IOException {
        block.clear();
        while (block.length() < BLOCK_SIZE && !records.reachedEnd()) {
            records.nextRecord(pair);
            append(pair.f0, block).append('\t');
            append(pair.f1, block).append('\n');
        }
        position += block.length();
        return !block.isEmpty();
    }

    private ByteBuilder append(Writable value, ByteBuilder block) {
        if (value instanceof Text text) {
            load(text.getBytes(), text.getLength());
        } else if (value instanceof BytesWritable bytes) {
            load(bytes.getBytes(), bytes.getLength());
        } else {
            field.clear().append(value.toString().getBytes(UTF_8));
        }
        if (!quoting || !needsQuotes()) {
            return block.append(field);
        }
        block.append('"');
        while (!field.isEmpty()) {
            int next = field.takeByte();
            (next == '"' ? block.append('"') : block).append(next);
        }
        return block.append('"');
    }

    private void load(byte[] bytes, int length) {
        System.arraycopy(bytes, 0, field.clear().reserve(length), 0, length);
        field.extend(length);
    }

    /** A quote in the middle of a field is text, so a row that holds JSON stays as it is. */
    private boolean needsQuotes() {
        int end = field.end();
        return (end > 0 && field.byteAt(0) == '"')
                || Bytes.indexOfEither(field.bytes(), 0, end, '\n', '\r') < end
                || Bytes.indexOf(field.bytes(), 0, end, '\t') < end;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            records.close();
            IDLE.add(records);
        }
    }

    /** The rows of the whole file, in which a bad row's line is counted. */
    private static final class WholeText implements TextSource {
        private final SequencePiece piece;
        private final Reading reading;
        private final long firstPosition;
        private long firstOffset = -1;

        WholeText(SequencePiece piece, Reading reading, long firstPosition) {
            this.piece = piece;
            this.reading = reading;
            this.firstPosition = firstPosition;
        }

        @Override
        public InputStream open(long offset) throws IOException {
            return recordsBefore(Long.MAX_VALUE).open(offset);
        }

        @Override
        public long offsetOf(long position) throws IOException {
            if (firstOffset < 0) {
                try (InputStream before = recordsBefore(piece.start()).open(0)) {
                    firstOffset = IOUtils.consume(before);
                }
            }
            return firstOffset + position - firstPosition;
        }

        private TextSource recordsBefore(long end) {
            return new ContainerText(new SequencePiece(piece.file(), 0, end), reading);
        }
    }
}
