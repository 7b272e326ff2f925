package io.millrace.source;

import io.millrace.core.ByteBuilder;
import io.millrace.storage.FileInfo;
import java.io.IOException;

/** Fails at the end of a piece if its file is shorter than when it was listed, since rows may then be missing. */
record IntactFileReader(BlockReader reader, FileInfo listed) implements BlockReader {
    @Override
    public FileContext file() {
        return reader.file();
    }

    @Override
    public boolean read(ByteBuilder block) throws IOException {
        if (reader.read(block)) {
            return true;
        }
        if (listed.location().info().filter(now -> now.size() < listed.size()).isPresent()) {
            throw new IOException(RangeReader.SHRANK);
        }
        return false;
    }

    @Override
    public long position() {
        return reader.position();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
