package io.millrace.storage;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;

/** The codecs that a file's name can call for. Each reads every member of an archive, and fails on a cut-off one. */
public enum Compression {
    NONE(""),
    GZIP(".gz"),
    BZIP2(".bz2"),
    XZ(".xz"),
    ZSTD(".zst");

    private static final int BUFFER_SIZE = 64 << 10;

    private final String suffix;

    Compression(String suffix) {
        this.suffix = suffix;
    }

    public static Compression forName(String fileName) {
        String lowered = fileName.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(codec -> codec != NONE && lowered.endsWith(codec.suffix))
                .findFirst()
                .orElse(NONE);
    }

    public String suffix() {
        return suffix;
    }

    public InputStream decompress(InputStream in) throws IOException {
        return this == NONE ? in : Codecs.decompress(this, new BufferedInputStream(in, BUFFER_SIZE));
    }

    public OutputStream compress(OutputStream out) throws IOException {
        return this == NONE ? out : Codecs.compress(this, new BufferedOutputStream(out, BUFFER_SIZE));
    }

    /** Apart, so that a run without compression loads no codec. */
    private static final class Codecs {
        static InputStream decompress(Compression codec, InputStream in) throws IOException {
            return switch (codec) {
                case NONE -> in;
                case GZIP ->
                    GzipCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .get();
                case BZIP2 -> new BZip2CompressorInputStream(in, true);
                case XZ ->
                    XZCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .get();
                case ZSTD -> new ZstdInputStreamNoFinalizer(in);
            };
        }

        static OutputStream compress(Compression codec, OutputStream out) throws IOException {
            return switch (codec) {
                case NONE -> out;
                case GZIP -> new GZIPOutputStream(out, BUFFER_SIZE);
                case BZIP2 -> new BZip2CompressorOutputStream(out);
                case XZ -> new XZCompressorOutputStream(out);
                case ZSTD -> new ZstdOutputStreamNoFinalizer(out);
            };
        }
    }
}
