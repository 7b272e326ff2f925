package io.millrace.sink;

import io.millrace.storage.FileInfo;
import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;

/** Lets the runs that aim at one place change it one at a time. */
final class Turn {
    private static final long PAUSE_MILLIS = 5;
    private static final long REMOTE_PAUSE_MILLIS = 500;

    @FunctionalInterface
    interface Change {
        void make() throws IOException;
    }

    private Turn() {}

    /** Makes a short change while holding a lock file, which exists only for that long. */
    static void take(Location lockFile, Change change) throws IOException {
        lockFile.parent().createDirectories();
        while (!tryTaking(lockFile, change)) {
            try {
                Thread.sleep(lockFile instanceof LocalLocation ? PAUSE_MILLIS : REMOTE_PAUSE_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("stopped while waiting for another run");
            }
        }
    }

    private static boolean tryTaking(Location lockFile, Change change) throws IOException {
        Optional<String> before = identityOf(lockFile);
        Optional<Closeable> lock = lockFile.tryLock();
        if (lock.isEmpty()) {
            return false;
        }
        Closeable held = lock.get();
        try (held) {
            if (!(lockFile instanceof LocalLocation)) {
                // There the file is the lock, and goes when that is closed.
                change.make();
                return true;
            }
            // The last holder may have deleted the file that we opened, and a lock on that excludes nobody.
            if (before.isEmpty() || !before.equals(identityOf(lockFile))) {
                return false;
            }
            try {
                change.make();
            } finally {
                lockFile.delete();
            }
            return true;
        }
    }

    private static Optional<String> identityOf(Location file) throws IOException {
        return file.info().map(FileInfo::identity);
    }
}
