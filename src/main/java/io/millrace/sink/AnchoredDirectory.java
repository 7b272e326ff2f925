package io.millrace.sink;

import static io.millrace.sink.HadoopLayout.SUCCESS;

import io.millrace.storage.FileInfo;
import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;

/**
 * A local directory in Hadoop's layout that a rename cannot replace, such as a mount point. Its entries move one at a
 * time, and {@code _SUCCESS} is the first to leave and the last to arrive.
 *
 * <p>The old entries gather in a hidden directory, whose name tells a later run whose parts are left outside: while it
 * is <i>moving</i> they are the old result's, and once it is <i>old</i> they are the new one's.
 *
 * @param replacing whether a job's output that is there may be replaced
 */
record AnchoredDirectory(Location location, PartFormat partFormat, boolean replacing) implements Destination {
    @Override
    public boolean keepsParts() {
        return true;
    }

    @Override
    public Location workspaceParent() {
        return location;
    }

    @Override
    public void prepare() throws IOException {
        Workspace.inTurn(this, this::settle);
        HadoopLayout.check(location, replacing);
    }

    /** Whether a killed run left old entries hidden inside. The next run need not have the same working directory. */
    boolean isUnsettled() throws IOException {
        return Files.isDirectory(((LocalLocation) location).path()) && (old().exists() || moving().exists());
    }

    /** Puts an old result back, unless a new one has taken its place. */
    private void settle() throws IOException {
        if (old().exists() && holdsResult()) {
            HadoopLayout.discard(old());
        } else if (old().exists()) {
            HadoopLayout.check(location, true);
            HadoopLayout.deleteIf(location, name -> !HadoopLayout.isOurs(name));
            old().moveTo(moving());
        }
        if (moving().exists()) {
            bringIn(moving());
        }
    }

    @Override
    public boolean holdsResult() throws IOException {
        return HadoopLayout.isResult(location);
    }

    @Override
    public void stage(List<Location> parts, Location staged) throws IOException {
        HadoopLayout.arrange(parts, staged, partFormat);
    }

    @Override
    public void publish(Location staged) throws IOException {
        if (holdsResult()) {
            ((LocalLocation) staged).flushToDisk();
        }
        Workspace.inTurn(this, () -> {
            settle();
            HadoopLayout.check(location, replacing);
            try {
                moving().createDirectories();
                move(
                        location,
                        moving(),
                        Comparator.comparing(entry -> !entry.name().equals(SUCCESS)));
                moving().moveTo(old());
                bringIn(staged);
            } finally {
                settle();
            }
        });
    }

    private void bringIn(Location source) throws IOException {
        move(source, location, Comparator.comparing(entry -> entry.name().equals(SUCCESS)));
        source.delete();
    }

    private static void move(Location source, Location target, Comparator<FileInfo> order) throws IOException {
        for (FileInfo entry : source.list().stream().sorted(order).toList()) {
            if (!HadoopLayout.isOurs(entry.name())) {
                entry.location().moveTo(target.child(entry.name()));
            }
        }
    }

    private Location moving() {
        return Workspace.hidden(this, "moving");
    }

    private Location old() {
        return Workspace.hidden(this, "old");
    }
}
