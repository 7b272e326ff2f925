package io.millrace.sink;

import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The hidden directory in which one run writes and stages its parts. No two runs share one, so their parts cannot mix.
 * A run locks its own, which tells the next run what it may clear away.
 */
public record Workspace(Location directory) implements Serializable {
    private static final String LOCK = "lock";
    private static final int UNIQUE_LENGTH = 16;

    /** File systems limit a name to 255 bytes. */
    private static final int LONGEST_STEM = 48;

    public static Workspace forNewRun(Destination destination) {
        String stem = stemOf(destination.location());
        return new Workspace(destination.workspaceParent().child("." + stem + ".millrace-" + unique()));
    }

    /** What stands for an output in the names of the hidden directories beside it. */
    public static String stemOf(Location output) {
        String name = output.name();
        return name.codePointCount(0, name.length()) <= LONGEST_STEM ? name : Integer.toHexString(name.hashCode());
    }

    /** A name that no other task or attempt uses. */
    public Location newFile() {
        return directory.child(unique());
    }

    /** Creates the directory, and holds its lock until the result is closed. */
    public Closeable occupy() throws IOException {
        directory.createDirectories();
        return directory.child(LOCK).tryLock().orElse(() -> {});
    }

    /** Removes the workspaces that ended runs left for the same destination. */
    public void clearLeftovers() throws IOException {
        String name = directory.name();
        String prefix = name.substring(0, name.length() - UNIQUE_LENGTH);
        for (FileInfo entry : directory.parent().list()) {
            if (entry.name().startsWith(prefix)
                    && entry.name().length() == name.length()
                    && !entry.name().equals(name)) {
                clearUnlessOccupied(entry.location());
            }
        }
    }

    private static void clearUnlessOccupied(Location other) {
        try {
            Optional<Closeable> lock = other.child(LOCK).tryLock();
            if (lock.isPresent()) {
                lock.get().close();
                other.delete();
            }
        } catch (IOException expected) {
            // It belongs to another user, or its own run has just removed it.
        }
    }

    public void remove() throws IOException {
        directory.delete();
    }

    private static String unique() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE);
    }
}
