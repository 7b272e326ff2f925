package io.millrace.pipeline;

import io.millrace.sink.Destination;
import io.millrace.sink.Workspace;
import io.millrace.storage.Location;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One run's way to a destination.
 *
 * @param status where a watch leaves its {@link Status} after each round
 */
public record Delivery(
        Destination destination,
        Workspace workspace,
        @Nullable Location status) implements Serializable {
    public static Delivery to(Destination destination, @Nullable Location status) {
        return new Delivery(destination, Workspace.forNewRun(destination), status);
    }
}
