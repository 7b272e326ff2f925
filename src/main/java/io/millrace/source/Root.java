package io.millrace.source;

import io.millrace.storage.Location;
import java.io.Serializable;

/**
 * A file, a directory or a glob that the user named.
 *
 * @param name how the user spelled it, for messages
 */
public record Root(String name, Location location) implements Serializable {
    public static Root of(String path) {
        return new Root(path, Location.of(path));
    }
}
