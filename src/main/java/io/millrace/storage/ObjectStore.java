package io.millrace.storage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Reads and moves on S3, where an object appears whole, but a rename is a copy and a directory only a prefix. */
final class ObjectStore {
    private static final String SUCCESS = "_SUCCESS";

    /** What {@link #SUCCESS} is called while the files beside it are on their way to another directory. */
    private static final String MOVING = "_SUCCESS.millrace-moving";

    private static final int READ_ATTEMPTS = 3;

    private ObjectStore() {}

    /** Opening only looks an object up. If it is replaced before its first byte is fetched, this looks again. */
    static InputStream read(RemoteLocation object, long offset) throws IOException {
        for (int attempt = 1; ; attempt++) {
            PushbackInputStream in = new PushbackInputStream(object.open(offset));
            try {
                int first = in.read();
                if (first >= 0) {
                    in.unread(first);
                }
                return in;
            } catch (IOException e) {
                IOUtils.closeQuietly(in);
                // The class may be in a plugin, out of this one's sight.
                if (attempt == READ_ATTEMPTS || !e.getClass().getSimpleName().equals("RemoteFileChangedException")) {
                    throw e;
                }
            }
        }
    }

    /** If it is cut short, calling it again finishes it. */
    static void move(RemoteLocation source, RemoteLocation target) throws IOException {
        if (source.info().filter(info -> info.kind() == FileInfo.Kind.DIRECTORY).isPresent()) {
            moveDirectory(source, target);
        } else if (target.exists()) {
            replace(source, target);
        } else {
            source.renameTo(target);
        }
    }

    static boolean isMoving(RemoteLocation directory) throws IOException {
        return directory.child(MOVING).exists();
    }

    /** Neither directory holds {@code _SUCCESS} while it lacks a file. */
    private static void moveDirectory(RemoteLocation source, RemoteLocation target) throws IOException {
        if (source.child(SUCCESS).exists()) {
            move(source.child(SUCCESS), source.child(MOVING));
        }
        List<FileInfo> entries = source.list();
        for (FileInfo entry : entries) {
            if (!entry.name().equals(MOVING)) {
                move(source.child(entry.name()), target.child(entry.name()));
            }
        }
        if (entries.stream().anyMatch(entry -> entry.name().equals(MOVING))) {
            move(source.child(MOVING), target.child(SUCCESS));
        }
        source.delete();
    }

    /** A rename refuses to replace, and deleting first would leave a moment with no object. */
    private static void replace(RemoteLocation source, RemoteLocation target) throws IOException {
        try (InputStream in = source.read(0)) {
            OutputStream out = target.overwrite();
            in.transferTo(out);
            // Closing is what publishes, so a failure must not lead to it.
            out.close();
        }
        source.delete();
    }
}
