package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.pipeline.Status;
import io.millrace.sink.Destination;
import io.millrace.source.JavaSerializer;
import io.millrace.storage.FileInfo;
import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * Where a watch keeps what it needs to resume: Flink's checkpoints, a manifest of what they were made for, and the status
 * of the last round. One process holds it at a time.
 */
final class StateDirectory implements Closeable {
    private static final String MANIFEST = "manifest";
    private static final String VERSION = "version";
    private static final String PURPOSE = "purpose";
    private static final String OUTPUT = "output.";
    private static final String FORMAT = "format";
    private static final Pattern OWN_NAME =
            Pattern.compile("lock|checkpoints|(manifest|status-[0-9])(\\.tmp|\\.lock)?");

    private final Location directory;
    private final boolean isNew;
    private final Closeable lock;
    private final StoredCheckpoints checkpoints;
    private final Properties manifest = new Properties();

    private StateDirectory(Location directory, boolean isNew, Closeable lock) {
        this.directory = directory;
        this.isNew = isNew;
        this.lock = lock;
        checkpoints = new StoredCheckpoints(directory.child("checkpoints"));
    }

    /** Makes the directory if need be, and locks it. */
    static StateDirectory open(Location directory) throws IOException {
        if (directory
                .info()
                .filter(info -> info.kind() != FileInfo.Kind.DIRECTORY)
                .isPresent()) {
            throw MillraceException.wrongCall(directory + " is a file, and --state takes a directory");
        }
        boolean isNew = !directory.exists();
        directory.createDirectories();
        for (FileInfo entry : directory.list()) {
            if (!OWN_NAME.matcher(entry.name()).matches()) {
                throw MillraceException.wrongCall(
                        directory + " holds " + entry.name() + ", so it cannot be the directory for a watch's state");
            }
        }
        if (directory instanceof LocalLocation local
                && Files.getFileAttributeView(local.path(), PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(local.path(), PosixFilePermissions.fromString("rwx------"));
        }
        StateDirectory state = new StateDirectory(
                directory, isNew, directory.child("lock").tryLock().orElseThrow(() -> inUse(directory)));
        try {
            Status.lock(state.status(0)).orElseThrow(() -> inUse(directory)).close();
            state.readManifest();
            return state;
        } catch (IOException | RuntimeException e) {
            state.close();
            throw e;
        }
    }

    private static MillraceException inUse(Location directory) {
        return MillraceException.wrongCall("the state in " + directory + " is in use by another watch");
    }

    private void readManifest() throws IOException {
        if (directory.child(MANIFEST).exists()) {
            try (InputStream in = directory.child(MANIFEST).read(0)) {
                manifest.load(in);
            } catch (IllegalArgumentException e) {
                manifest.clear();
            }
        }
    }

    Location checkpoints() {
        return checkpoints.directory();
    }

    /** Where the committer of the destination with this index leaves its {@link Status}. */
    Location status(int destination) {
        return directory.child("status-" + destination);
    }

    /** Whether a round has ever been completed, so that there is something to lose. */
    boolean hasCaughtUp() throws IOException {
        return status(0).exists();
    }

    /** Whether what is at a destination was put there from this state. */
    boolean owns(int index, Destination destination) throws IOException {
        return destination.location().toString().equals(manifest.getProperty(OUTPUT + index))
                && (hasCaughtUp() || checkpoints.newest().isPresent());
    }

    /** Whether a destination holds the result of the last round. */
    private boolean hasDelivered(int index, Destination destination) throws IOException {
        return owns(index, destination)
                && Status.read(status(index)).isPresent()
                && destination.holdsResult()
                && (index > 0 || destination.partFormat().toString().equals(manifest.getProperty(FORMAT)));
    }

    /** The checkpoint to go on from. Empty only if starting over loses nothing. */
    Optional<Location> resume(String purpose) throws IOException {
        Optional<Location> newest = checkpoints.newest();
        if (!hasCaughtUp() && (newest.isEmpty() || !purpose.equals(manifest.getProperty(PURPOSE)))) {
            return Optional.empty();
        }
        check(purpose);
        try {
            checkpoints.keepOnly(newest.orElseThrow(() -> new IOException(
                    "it has no checkpoint (after 'flink stop', resume with 'flink run -s SAVEPOINT')")));
        } catch (IOException e) {
            throw damaged(MillraceException.reason(e));
        }
        return newest;
    }

    /** Checkpoints that came after a savepoint would be mistaken for those of the job that resumes from it. */
    void makeWayFor(Location savepoint, String purpose) throws IOException {
        if (!StoredCheckpoints.isComplete(savepoint)) {
            throw MillraceException.wrongCall(savepoint + " is not the directory of a savepoint");
        }
        if (hasCaughtUp()) {
            check(purpose);
        }
        if (!savepoint.isWithin(checkpoints())) {
            checkpoints().delete();
        }
    }

    /** Refuses state that has another format or purpose. */
    private void check(String purpose) {
        String version = manifest.getProperty(VERSION);
        if (version == null || !manifest.containsKey(PURPOSE)) {
            throw damaged("its manifest is missing or cut off");
        }
        if (!version.equals(Integer.toString(JavaSerializer.STATE_VERSION))) {
            throw refusal("has format version " + version + ", and this release reads version "
                    + JavaSerializer.STATE_VERSION);
        }
        if (!purpose.equals(manifest.getProperty(PURPOSE))) {
            throw refusal("was made with other inputs or options");
        }
    }

    MillraceException damaged(String cause) {
        return refusal("is damaged: " + cause);
    }

    private MillraceException refusal(String complaint) {
        return MillraceException.wrongCall("the state in " + directory + " " + complaint + "; --fresh starts over");
    }

    /** The status goes first, so that a crash in between leaves no state that looks damaged. */
    void clear() throws IOException {
        status(0).delete();
        status(1).delete();
        directory.child(MANIFEST).delete();
        checkpoints().delete();
    }

    /** Records what the state is for and where its results go from now on, and says whether they are all there. */
    boolean dedicate(String purpose, List<Destination> destinations) throws IOException {
        boolean delivered = true;
        Properties next = new Properties();
        next.setProperty(VERSION, Integer.toString(JavaSerializer.STATE_VERSION));
        next.setProperty(PURPOSE, purpose);
        next.setProperty(FORMAT, destinations.get(0).partFormat().toString());
        for (int index = 0; index < destinations.size(); index++) {
            next.setProperty(OUTPUT + index, destinations.get(index).location().toString());
            if (!hasDelivered(index, destinations.get(index))) {
                // An empty status tells the next run, should this one not get to publish.
                delivered = false;
                emptyStatus(index);
            }
        }
        Location draft = directory.child(MANIFEST + ".tmp");
        draft.delete();
        try (OutputStream out = draft.create()) {
            next.store(out, "Millrace watch state");
        }
        draft.moveTo(directory.child(MANIFEST));
        return delivered;
    }

    private void emptyStatus(int index) throws IOException {
        if (status(index).exists()) {
            status(index).delete();
            status(index).create().close();
        }
    }

    /** A call that was refused leaves nothing behind. */
    @Override
    public void close() throws IOException {
        try (lock) {
            if (isNew && !directory.child(MANIFEST).exists()) {
                directory.delete();
            }
        }
    }
}
