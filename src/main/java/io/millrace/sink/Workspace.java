package io.millrace.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.MillraceException;
import io.millrace.storage.FileInfo;
import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/**
 * The hidden, private directory in which one run writes and stages its parts. No two runs share one, so their parts
 * cannot mix. A run locks its own, which tells the next run what it may clear away.
 *
 * @param announced whether the client has left a marker beside it, which every task must be able to see
 */
public record Workspace(Location directory, boolean announced) implements Serializable {
    private static final String LOCK = "lock";
    private static final String MARKER = ".visible";
    private static final int UNIQUE_LENGTH = 16;

    /** File systems limit a name to 255 bytes. */
    private static final int LONGEST_STEM = 48;

    /** Nothing locks the marker of a job that waits for slots, so only age tells that one was left behind. */
    private static final Duration LIFE_OF_MARKER = Duration.ofDays(7);

    public static Workspace forNewRun(Destination destination) {
        return new Workspace(hidden(destination, unique()), false);
    }

    /** What stands for an output in the names of the hidden directories beside it. */
    public static String stemOf(Location output) {
        String name = output.name();
        return name.codePointCount(0, name.length()) <= LONGEST_STEM
                ? name
                : UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    }

    /** A path that serves a destination, beside its workspaces. */
    static Location hidden(Destination destination, String purpose) {
        return destination.workspaceParent().child("." + stemOf(destination.location()) + ".millrace-" + purpose);
    }

    /** Changes a destination while no other run does. */
    static void inTurn(Destination destination, Turn.Change change) throws IOException {
        Turn.take(hidden(destination, LOCK), change);
    }

    /**
     * For a client whose tasks run elsewhere. A path such as {@code /tmp/counts} can be written on every machine, and a
     * job would end well with its result on a disk that the user never looks at.
     */
    public Workspace announce() throws IOException {
        if (!(directory instanceof LocalLocation)) {
            return this;
        }
        marker().create().close();
        return new Workspace(directory, true);
    }

    /** Removes the marker, once no task can start again. */
    public void withdraw() throws IOException {
        if (announced) {
            marker().delete();
        }
    }

    /** A name that no other task or attempt uses. */
    public Location newFile() {
        return directory.child(unique());
    }

    void create() throws IOException {
        if (announced && !marker().exists()) {
            throw new IOException("a TaskManager does not see the client's " + directory.parent() + "; "
                    + MillraceException.SHARE_PATHS);
        }
        if (directory instanceof LocalLocation local) {
            local.createPrivateDirectory();
        } else {
            directory.createDirectories();
        }
    }

    /** Creates the directory, and holds its lock until the result is closed. */
    public Closeable occupy() throws IOException {
        create();
        AtomicReference<Closeable> lock = new AtomicReference<>(() -> {});
        Turn.take(sibling(LOCK), () -> {
            // Until it is locked, another run may take it for a leftover.
            create();
            directory.child(LOCK).tryLock().ifPresent(lock::set);
        });
        return Objects.requireNonNull(lock.get());
    }

    /** Removes what ended runs left for the same destination. */
    public void clearLeftovers() throws IOException {
        Pattern names = Pattern.compile(Pattern.quote(prefix()) + "[0-9a-f]{16}(" + Pattern.quote(MARKER) + ")?");
        for (FileInfo entry : directory.parent().list()) {
            if (names.matcher(entry.name()).matches() && !entry.name().startsWith(directory.name())) {
                try {
                    clearIfAbandoned(entry);
                } catch (IOException expected) {
                    // It belongs to another user, or its own run has just removed it.
                }
            }
        }
    }

    private void clearIfAbandoned(FileInfo entry) throws IOException {
        if (!entry.name().endsWith(MARKER)) {
            Turn.take(sibling(LOCK), () -> clearUnlessOccupied(entry.location()));
        } else if (Instant.EPOCH
                .plusNanos(entry.modified())
                .plus(LIFE_OF_MARKER)
                .isBefore(Instant.now())) {
            entry.location().delete();
        }
    }

    private static void clearUnlessOccupied(Location other) throws IOException {
        Optional<Closeable> lock = other.child(LOCK).tryLock();
        if (lock.isPresent()) {
            lock.get().close();
            new Workspace(other, false).remove();
        }
    }

    /** A local one loses its name first, so that a task which is still running cannot publish half of what it staged. */
    public void remove() throws IOException {
        if (directory instanceof LocalLocation) {
            Location doomed = sibling(unique());
            try {
                directory.moveTo(doomed);
            } catch (NoSuchFileException gone) {
                return;
            } catch (IOException e) {
                // On a full disk even a new name can be too much.
                doomed = directory;
            }
            doomed.delete();
        } else {
            directory.delete();
        }
    }

    private Location marker() {
        return directory.sibling(directory.name() + MARKER);
    }

    private Location sibling(String ending) {
        return directory.sibling(prefix() + ending);
    }

    private String prefix() {
        return directory.name().substring(0, directory.name().length() - UNIQUE_LENGTH);
    }

    private static String unique() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE);
    }
}
