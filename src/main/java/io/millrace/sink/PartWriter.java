package io.millrace.sink;

import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Dialect;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one task's rows to a part for each rank. */
public final class PartWriter implements Closeable {
    private final Destination destination;
    private final Workspace workspace;
    private final List<Part> parts = new ArrayList<>();
    private PartFormat.@Nullable Writer open;

    public PartWriter(Destination destination, Workspace workspace) {
        this.destination = destination;
        this.workspace = workspace;
    }

    /** Rank 0 is sure to come first in the result, so it takes the header even where the other parts have none. */
    public void write(long rank, Text header, Dialect dialect, Slice rows) {
        try {
            if (open == null || parts.get(parts.size() - 1).rank() != rank) {
                close();
                workspace.create();
                Location file = workspace.newFile();
                boolean headed = destination.keepsParts() || rank == 0;
                parts.add(new Part(rank, file, headed));
                open = destination.partFormat().open(file.create(), headed ? header : Text.EMPTY, dialect);
            }
            open.write(rows);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Finishes the parts written so far, and hands them over. */
    public List<Part> takeParts() {
        try {
            close();
        } catch (IOException e) {
            throw failure(e);
        }
        List<Part> finished = List.copyOf(parts);
        parts.clear();
        return finished;
    }

    private MillraceException failure(IOException cause) {
        // Parts that are not kept and not joined into a file wait in scratch space, to be copied to a stream.
        boolean scratch = destination instanceof PartDirectory && !destination.keepsParts();
        String advice = scratch ? " (--temp-dir names another directory)" : "";
        return MillraceException.failure("cannot write in " + destination.workspaceParent() + advice, cause);
    }

    @Override
    public void close() throws IOException {
        PartFormat.Writer closing = open;
        open = null;
        if (closing != null) {
            closing.close();
        }
    }
}
