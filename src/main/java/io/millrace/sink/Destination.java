package io.millrace.sink;

import io.millrace.storage.Location;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/**
 * Where a result goes, and how it gets there in two steps: parts are <i>staged</i> out of sight, however long that
 * takes, and then <i>published</i> by a rename.
 */
public interface Destination extends Serializable {
    Location location();

    PartFormat partFormat();

    /** Whether each part is a file of the result, with a header of its own, or they are laid end to end. */
    boolean keepsParts();

    /** Before any work: repairs what a killed run left, and refuses a place whose content would be lost. */
    void prepare() throws IOException;

    /** Whether a result has been published and is still there. */
    boolean holdsResult() throws IOException;

    /** Arranges parts, which are in order and at least one, at {@code staged}. */
    void stage(List<Location> parts, Location staged) throws IOException;

    /** May be called again after a crash, and then finishes what is left to do. */
    void publish(Location staged) throws IOException;

    /** The directory in which to make the {@link Workspace}. It must be on the file system of the result. */
    default Location workspaceParent() {
        return location().parent();
    }
}
