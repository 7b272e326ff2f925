package io.millrace.hadoop;

import io.millrace.storage.FileInfo;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.java.hadoop.mapred.HadoopInputFormat;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a range of a SequenceFile. Hadoop's own record reader takes a block that is cut off for the end of the file, and
 * opens only the paths that Hadoop's file systems can spell.
 */
final class SequenceRecords implements RecordReader<Writable, Writable> {
    private final SequenceFile.@Nullable Reader reader;
    private final JobConf settings;
    private final long size;
    private final long end;
    private boolean ended;

    static HadoopInputFormat<Writable, Writable> newFormat() throws IOException {
        JobConf settings = new PortableJobConf(Map.of(), HadoopSettings.newClassLoader(List.of()));
        return new HadoopInputFormat<>(new Format(), Writable.class, Writable.class, settings);
    }

    /** A piece as Hadoop's formats take it. It never leaves the process. */
    static final class Range extends FileSplit {
        private final SequencePiece piece;
        private long firstRecord;

        Range(SequencePiece piece) {
            this.piece = piece;
        }

        /** Known once the range has been opened. */
        long firstRecord() {
            return firstRecord;
        }
    }

    private static final class Format extends SequenceFileInputFormat<Writable, Writable> {
        @Override
        public RecordReader<Writable, Writable> getRecordReader(InputSplit split, JobConf settings, Reporter reporter)
                throws IOException {
            Range range = (Range) split;
            SequenceRecords records = new SequenceRecords(range.piece, settings);
            range.firstRecord = records.getPos();
            return records;
        }
    }

    private SequenceRecords(SequencePiece piece, JobConf settings) throws IOException {
        FileInfo file = piece.file().info();
        this.settings = settings;
        size = file.size();
        end = Math.min(piece.end(), size);
        reader = size == 0 ? null : open(file, settings);
        if (reader != null && piece.start() > reader.getPosition()) {
            reader.sync(piece.start());
        }
        ended = getPos() >= end;
    }

    private static SequenceFile.Reader open(FileInfo file, JobConf settings) throws IOException {
        try {
            SequenceFile.Reader reader = new SequenceFile.Reader(
                    settings,
                    SequenceFile.Reader.stream(new FSDataInputStream(SeekableInput.buffered(file.location()))),
                    SequenceFile.Reader.length(file.size()));
            if (!Writable.class.isAssignableFrom(reader.getKeyClass())
                    || !Writable.class.isAssignableFrom(reader.getValueClass())) {
                reader.close();
                throw new IOException("its keys or values are no Writables");
            }
            return reader;
        } catch (IOException | RuntimeException e) {
            throw explain(e);
        }
    }

    private static IOException explain(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ClassNotFoundException missing) {
                return new IOException(missing.getMessage() + "; HADOOP_CLASSPATH can name its jar", failure);
            }
        }
        if (String.valueOf(failure.getMessage()).endsWith("not a SequenceFile")) {
            return new IOException("not a SequenceFile", failure);
        }
        if (failure instanceof EOFException) {
            return new IOException("the SequenceFile is cut off", failure);
        }
        return failure instanceof IOException plain
                ? plain
                : new IOException("the SequenceFile is damaged (" + failure + ")", failure);
    }

    @Override
    public boolean next(Writable key, Writable value) throws IOException {
        if (ended || reader == null) {
            return false;
        }
        try {
            long position = reader.getPosition();
            boolean found = reader.next(key);
            if (!found && reader.isBlockCompressed() && position < size) {
                throw new EOFException();
            }
            ended = !found || (position >= end && reader.syncSeen());
            if (!ended) {
                reader.getCurrentValue(value);
            }
            return !ended;
        } catch (IOException | RuntimeException e) {
            throw explain(e);
        }
    }

    @Override
    public Writable createKey() {
        return create(reader == null ? NullWritable.class : reader.getKeyClass());
    }

    @Override
    public Writable createValue() {
        return create(reader == null ? NullWritable.class : reader.getValueClass());
    }

    private Writable create(Class<?> type) {
        return ReflectionUtils.newInstance(type.asSubclass(Writable.class), settings);
    }

    @Override
    public long getPos() throws IOException {
        return reader == null ? 0 : reader.getPosition();
    }

    @Override
    public float getProgress() {
        return ended ? 1 : 0;
    }

    @Override
    public void close() throws IOException {
        if (reader != null) {
            reader.close();
        }
    }
}
