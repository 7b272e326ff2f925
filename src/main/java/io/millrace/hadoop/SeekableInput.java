package io.millrace.hadoop;

import io.millrace.storage.Location;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.BufferedFSInputStream;
import org.apache.hadoop.fs.FSInputStream;

/** A file of Millrace's as Hadoop's readers want it. A seek opens the file again, so it suits readers that seldom do. */
final class SeekableInput extends FSInputStream {
    private static final int BUFFER_SIZE = 64 << 10;

    private final Location file;
    private InputStream in;
    private long position;

    private SeekableInput(Location file) throws IOException {
        this.file = file;
        in = file.read(0);
    }

    static InputStream buffered(Location file) throws IOException {
        return new BufferedFSInputStream(new SeekableInput(file), BUFFER_SIZE);
    }

    @Override
    public void seek(long target) throws IOException {
        if (target != position) {
            in.close();
            in = file.read(target);
            position = target;
        }
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public boolean seekToNewSource(long target) {
        return false;
    }

    @Override
    public int read() throws IOException {
        int value = in.read();
        position += value < 0 ? 0 : 1;
        return value;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        int count = in.read(bytes, from, length);
        position += Math.max(0, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
