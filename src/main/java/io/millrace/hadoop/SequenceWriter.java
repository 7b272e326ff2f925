package io.millrace.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.Slice;
import io.millrace.format.Dialect;
import io.millrace.format.Table;
import io.millrace.sink.PartFormat;
import io.millrace.storage.Compression;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.ZStandardCodec;

/** Writes the rows of one part as pairs, compressing a block of them at a time. */
final class SequenceWriter implements PartFormat.Writer {
    private static final int BUFFER_SIZE = 64 << 10;

    private final OutputStream file;
    private final SequenceFile.Writer writer;
    private final Dialect.Delimited dialect;
    private final int delimiterLength;
    private final Table table;
    private final Text key = new Text();
    private final Text value = new Text();

    SequenceWriter(OutputStream part, Compression compression, Dialect.Delimited dialect) throws IOException {
        file = new BufferedOutputStream(part, BUFFER_SIZE);
        this.dialect = dialect;
        delimiterLength = dialect.delimiter().spelling().getBytes(UTF_8).length;
        table = dialect.newTable();
        ByteArrayOutputStream header = new ByteArrayOutputStream();
        ProxyOutputStream target = new ProxyOutputStream(header);
        writer = SequenceFile.createWriter(
                new Configuration(false),
                SequenceFile.Writer.stream(new FSDataOutputStream(target, null)),
                SequenceFile.Writer.keyClass(Text.class),
                SequenceFile.Writer.valueClass(Text.class),
                optionFor(compression));
        // The header names the codec's class, and that must be one which Hadoop has.
        file.write(header.toString(ISO_8859_1)
                .replace(nameInHeader(ZstdCodec.class), nameInHeader(ZStandardCodec.class))
                .getBytes(ISO_8859_1));
        target.setReference(file);
    }

    private static SequenceFile.Writer.Option optionFor(Compression compression) {
        return switch (compression) {
            case GZIP -> SequenceFile.Writer.compression(CompressionType.BLOCK, new GzipCodec());
            case BZIP2 -> SequenceFile.Writer.compression(CompressionType.BLOCK, new BZip2Codec());
            case ZSTD -> SequenceFile.Writer.compression(CompressionType.BLOCK, new ZstdCodec());
            case NONE, XZ -> SequenceFile.Writer.compression(CompressionType.NONE);
        };
    }

    /** A short name comes after one byte that holds its length. */
    private static String nameInHeader(Class<?> codec) {
        return (char) codec.getName().length() + codec.getName();
    }

    @Override
    public void write(Slice rows) throws IOException {
        for (int start = rows.start(); start < rows.end(); ) {
            start = table.split(rows.bytes(), start, rows.end());
            for (int row = 0; row < table.size(); row++) {
                set(key, table.field(row, 0));
                set(value, table.width(row) > 2 ? afterKey(table.row(row)) : table.field(row, 1));
                writer.append(key, value);
            }
        }
    }

    /** Several fields stay as they were written, quotes and all. */
    private Slice afterKey(Slice row) {
        int quotes = 0;
        if (dialect.quoted() && row.byteAt(0) == '"') {
            quotes = 2;
            for (int index = 0; index < key.getLength(); index++) {
                quotes += key.getBytes()[index] == '"' ? 1 : 0;
            }
        }
        return row.skip(key.getLength() + quotes + delimiterLength);
    }

    private static void set(Text target, Slice bytes) {
        target.set(bytes.bytes(), bytes.start(), bytes.length());
    }

    @Override
    public void close() throws IOException {
        try (file) {
            writer.close();
        }
    }
}
