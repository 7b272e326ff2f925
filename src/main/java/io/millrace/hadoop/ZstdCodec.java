package io.millrace.hadoop;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.io.compress.CodecConstants;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.Decompressor;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for Hadoop's Zstandard codec, the only one that needs Hadoop's native library. It works on streams, and has
 * no compressors to pool.
 */
public final class ZstdCodec implements CompressionCodec {
    @Override
    public CompressionOutputStream createOutputStream(OutputStream out) {
        return new FrameWriter(out);
    }

    @Override
    public CompressionOutputStream createOutputStream(OutputStream out, @Nullable Compressor unused) {
        return createOutputStream(out);
    }

    @Override
    public CompressionInputStream createInputStream(InputStream in) throws IOException {
        return new FrameReader(in);
    }

    @Override
    public CompressionInputStream createInputStream(InputStream in, @Nullable Decompressor unused) throws IOException {
        return createInputStream(in);
    }

    @Override
    public Class<? extends Compressor> getCompressorType() {
        return Compressor.class;
    }

    @Override
    public @Nullable Compressor createCompressor() {
        return null;
    }

    @Override
    public Class<? extends Decompressor> getDecompressorType() {
        return Decompressor.class;
    }

    @Override
    public @Nullable Decompressor createDecompressor() {
        return null;
    }

    @Override
    public String getDefaultExtension() {
        return CodecConstants.ZSTANDARD_CODEC_EXTENSION;
    }

    /** Writes one frame between each reset and the next finish. */
    private static final class FrameWriter extends CompressionOutputStream {
        private @Nullable OutputStream frame;
        private boolean finished;

        FrameWriter(OutputStream out) {
            super(out);
        }

        private OutputStream frame() throws IOException {
            if (frame == null) {
                frame = new ZstdOutputStreamNoFinalizer(
                        CloseShieldOutputStream.wrap(out), RecyclingBufferPool.INSTANCE);
            }
            return frame;
        }

        @Override
        public void write(int value) throws IOException {
            frame().write(value);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            frame().write(bytes, from, length);
        }

        @Override
        public void finish() throws IOException {
            if (frame != null || !finished) {
                frame().close();
                frame = null;
                finished = true;
            }
        }

        @Override
        public void resetState() {
            finished = false;
        }
    }

    /** A SequenceFile's reader does not close all of its streams, so the one used here has a finalizer. */
    private static final class FrameReader extends CompressionInputStream {
        private InputStream frames;

        FrameReader(InputStream in) throws IOException {
            super(in);
            frames = open(in);
        }

        private static InputStream open(InputStream in) throws IOException {
            return new ZstdInputStream(CloseShieldInputStream.wrap(in), RecyclingBufferPool.INSTANCE);
        }

        @Override
        public int read() throws IOException {
            return frames.read();
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            return frames.read(bytes, from, length);
        }

        @Override
        public void resetState() throws IOException {
            frames.close();
            frames = open(in);
        }

        @Override
        public void close() throws IOException {
            frames.close();
            super.close();
        }
    }
}
