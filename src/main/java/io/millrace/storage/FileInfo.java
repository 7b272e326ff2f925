package io.millrace.storage;

import java.io.Serializable;

/**
 * What a file system says of a path.
 *
 * @param created the same as {@code modified} where the file system, or this Java, does not know it
 * @param modified nanoseconds since the epoch
 * @param identity the same for every name of one file: its inode, or its path where there is none
 */
public record FileInfo(Location location, Kind kind, long size, long created, long modified, String identity)
        implements Serializable {
    /** What stands at a path. */
    public enum Kind {
        FILE,
        DIRECTORY,
        /** A pipe, a device or a socket. */
        STREAM,
        BROKEN_LINK
    }

    public String name() {
        return location.name();
    }
}
