package io.millrace.sink;

import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.List;

/**
 * A directory in Hadoop's layout. An old result is set aside, the new one takes its name, and only then is the old one
 * deleted.
 *
 * @param replacing whether a job's output that is there may be replaced
 * @param keepsParts false if the parts are only to be laid end to end, and so have one header between them
 */
public record PartDirectory(Location location, PartFormat partFormat, boolean replacing, boolean keepsParts)
        implements Destination {

    /** The way to write Hadoop's layout at a location, which depends on whether a rename can replace it. */
    public static Destination at(Location location, PartFormat format, boolean replacing) throws IOException {
        AnchoredDirectory anchored = new AnchoredDirectory(location, format, replacing);
        return location instanceof LocalLocation local && (local.isAnchoredDirectory() || anchored.isUnsettled())
                ? anchored
                : new PartDirectory(location, format, replacing, true);
    }

    @Override
    public void prepare() throws IOException {
        if (aside().exists() || location.isHalfMoved()) {
            Workspace.inTurn(this, this::settle);
        }
        HadoopLayout.check(location, replacing);
    }

    /** Puts an old result back, unless a new one has taken its place. */
    private void settle() throws IOException {
        if (location.isHalfMoved()) {
            location.moveTo(aside());
        } else if (aside().isHalfMoved()) {
            aside().moveTo(location);
        }
        if (!aside().exists()) {
            return;
        }
        if (holdsResult()) {
            HadoopLayout.discard(aside());
        } else {
            HadoopLayout.check(location, true);
            location.delete();
            aside().moveTo(location);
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
        if (staged instanceof LocalLocation local && holdsResult()) {
            local.flushToDisk();
        }
        Workspace.inTurn(this, () -> {
            settle();
            HadoopLayout.check(location, replacing);
            try {
                swapIn(staged);
            } finally {
                settle();
            }
        });
    }

    private void swapIn(Location staged) throws IOException {
        if (staged instanceof LocalLocation local) {
            local.copyPermissionsFrom(location);
        }
        if (location.exists() && !location.list().isEmpty()) {
            location.moveTo(aside());
        }
        staged.moveTo(location);
    }

    private Location aside() {
        return Workspace.hidden(this, "old");
    }
}
