package io.millrace.pipeline;

import io.millrace.sink.Destination;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of bad rows.
 *
 * @param skipped false if the first one stops the job
 * @param rejects where to list them, if anywhere
 */
public record BadRows(boolean skipped, @Nullable Destination rejects) implements Serializable {
    public static final BadRows FAIL = new BadRows(false, null);
    public static final BadRows SKIP = new BadRows(true, null);
}
