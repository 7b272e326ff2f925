package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.runtime.Engine;
import io.millrace.source.Root;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/**
 * Saves standard input and other pipes to private scratch files. They can then be read like any file: by all cores, and
 * again to find the line of a bad row.
 */
final class Pipes {
    private static final int BUFFER_SIZE = 256 << 10;

    private final Engine engine;
    private final InputStream standardInput;
    private final Map<String, Root> saved = new HashMap<>();

    Pipes(Engine engine, InputStream standardInput) {
        this.engine = engine;
        this.standardInput = standardInput;
    }

    static boolean isPipe(Location location) {
        try {
            return location.info()
                    .filter(info -> info.kind() == FileInfo.Kind.STREAM)
                    .isPresent();
        } catch (IOException e) {
            throw MillraceException.failure(location.toString(), e);
        }
    }

    /** The root for a path that the user gave. */
    Root rootOf(String path) {
        boolean standard = path.equals(Dataset.STANDARD_INPUT);
        return standard || isPipe(Location.of(path))
                ? saved.computeIfAbsent(path, key -> save(path, standard))
                : Root.of(path);
    }

    private Root save(String path, boolean standard) {
        String name = standard ? "standard input" : path;
        if (!engine.isEmbedded()) {
            throw MillraceException.wrongCall(
                    "a cluster cannot read " + name + "; name files that every machine can see");
        }
        // It keeps its own name, which may call for decompressing.
        Location copy = Location.of(engine.scratchDirectory().resolve("pipe" + saved.size()))
                .child(Location.of(path).name());
        try (InputStream named = standard ? null : Location.of(path).read(0);
                OutputStream out = copy.create()) {
            IOUtils.copyLarge(named == null ? standardInput : named, out, new byte[BUFFER_SIZE]);
        } catch (IOException e) {
            throw MillraceException.failure("cannot save " + name + " in " + engine.scratchDirectory(), e);
        }
        return new Root(name, copy);
    }
}
