package io.millrace.storage;

import io.millrace.core.MillraceException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An absolute path. Local paths go through NIO, because Flink's {@code Path} misreads names with a colon or a backslash
 * and its listing fails on a dangling link.
 */
public sealed interface Location extends Serializable permits LocalLocation, RemoteLocation {
    /** Reads a local path, or an address such as {@code hdfs://} or {@code s3://}. */
    static Location of(String path) {
        if (path.isEmpty()) {
            // Most likely a shell variable that is not set, and not a wish for the current directory.
            throw MillraceException.wrongCall("a path cannot be empty");
        }
        if (path.startsWith("file:/")) {
            return of(Path.of(path.substring("file:".length())));
        }
        return path.matches("(?s)([a-zA-Z][a-zA-Z0-9+.-]+://|hdfs:/).*")
                ? RemoteLocation.parse(path)
                : of(Path.of(path));
    }

    static Location of(Path path) {
        return new LocalLocation(path.toAbsolutePath().toString());
    }

    String name();

    /** The path as Flink's options want it, with a scheme. */
    default String address() {
        return this instanceof LocalLocation ? "file:" + this : toString();
    }

    /** The root is its own parent. */
    Location parent();

    Location child(String name);

    default Location sibling(String name) {
        return parent().child(name);
    }

    /** The path with every link resolved, as far as it exists. */
    Location canonical() throws IOException;

    /** Whether this is the other location or lies inside it, going by their spelling. */
    default boolean isWithin(Location other) {
        return equals(other) || (!parent().equals(this) && parent().isWithin(other));
    }

    /** Follows links. Empty if nothing is there. */
    Optional<FileInfo> info() throws IOException;

    default boolean exists() throws IOException {
        return info().isPresent();
    }

    /** The entries of a directory, in no order. */
    List<FileInfo> list() throws IOException;

    InputStream read(long offset) throws IOException;

    /** Creates a new file, and any missing directories above it. */
    OutputStream create() throws IOException;

    void createDirectories() throws IOException;

    /** Moves a file or a directory in one step, where the file system can. It replaces a file, or an empty directory. */
    void moveTo(Location target) throws IOException;

    /** Whether this is a result's directory whose move took steps, and was cut short. Moving it again finishes that. */
    default boolean isHalfMoved() throws IOException {
        return false;
    }

    /** Makes this file the given ones laid end to end, which it uses up. */
    void concatenate(List<Location> files) throws IOException;

    /** Deletes whatever is there, with all that it holds. */
    void delete() throws IOException;

    /**
     * Locks a file, which it creates, until the lock is closed or the process ends. Empty if another holds the lock.
     */
    Optional<Closeable> tryLock() throws IOException;
}
