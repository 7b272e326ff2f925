package io.millrace.sink;

import io.millrace.core.MillraceException;
import io.millrace.storage.Compression;
import io.millrace.storage.FileInfo;
import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/**
 * One ordinary file, compressed if its name says so.
 *
 * @param replacing whether a file that is there may be replaced
 */
public record SingleFile(Location location, boolean replacing) implements Destination {
    @Override
    public PartFormat partFormat() {
        return PartFormat.PLAIN;
    }

    @Override
    public boolean keepsParts() {
        return false;
    }

    @Override
    public void prepare() throws IOException {
        if (location.info()
                .filter(info -> info.kind() == FileInfo.Kind.DIRECTORY)
                .isPresent()) {
            throw MillraceException.wrongCall(location + " is a directory: -o writes one file, and -O a directory");
        }
        if (!replacing && holdsResult()) {
            throw MillraceException.wrongCall(location + " exists; --overwrite replaces it");
        }
    }

    @Override
    public boolean holdsResult() throws IOException {
        return location.exists();
    }

    /** Compresses in one stream, since compressing each part would make the bytes depend on the parallelism. */
    @Override
    public void stage(List<Location> parts, Location staged) throws IOException {
        Compression compression = Compression.forName(location.name());
        if (compression == Compression.NONE) {
            staged.concatenate(parts);
            return;
        }
        try (OutputStream out = compression.compress(staged.create())) {
            for (Location part : parts) {
                try (InputStream in = part.read(0)) {
                    in.transferTo(out);
                }
                part.delete();
            }
        }
    }

    @Override
    public void publish(Location staged) throws IOException {
        if (!staged.exists()) {
            return;
        }
        if (staged instanceof LocalLocation local && holdsResult()) {
            local.flushToDisk();
        }
        Workspace.inTurn(this, () -> {
            prepare();
            staged.moveTo(location);
        });
    }
}
