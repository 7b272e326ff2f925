package io.millrace.runtime;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.apache.flink.util.FileUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A private temporary directory. Its process holds a lock on a file in it, which the system releases however the
 * process dies, so the next run can tell an abandoned directory from one in use.
 */
final class ScratchDirectory implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ScratchDirectory.class);
    private static final String PREFIX = "millrace-scratch-";
    private static final String LOCK = ".lock";

    /** Closing any channel to a file drops the process's lock on it, so a sweep must not open our own. */
    private static final Set<Path> OPEN = new HashSet<>();

    private final Path path;
    private final FileChannel lock;

    private ScratchDirectory(Path path) throws IOException {
        this.path = path;
        // A sweep must never find the file unlocked, so it gets its name last.
        Path unnamed = path.resolve(LOCK + ".new");
        this.lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
        lock.lock();
        Files.move(unnamed, path.resolve(LOCK));
    }

    /** Makes a directory under the parent or the system's, and removes those that killed runs left there. */
    static synchronized ScratchDirectory create(@Nullable Path parent) {
        Path base = parent == null ? Path.of(System.getProperty("java.io.tmpdir")) : parent;
        try {
            Path realBase = (Files.isDirectory(base) ? base : Files.createDirectories(base)).toRealPath();
            ScratchDirectory scratch = new ScratchDirectory(Files.createTempDirectory(realBase, PREFIX));
            OPEN.add(scratch.path);
            scratch.sweep(realBase);
            return scratch;
        } catch (IOException e) {
            throw new UncheckedIOException(base + ": cannot write in this temporary directory", e);
        }
    }

    Path path() {
        return path;
    }

    @Override
    public void close() {
        try (lock) {
            delete(path);
        } catch (IOException e) {
            LOG.warn("Left {} for the next run to remove", path, e);
        }
        synchronized (ScratchDirectory.class) {
            OPEN.remove(path);
        }
    }

    private void sweep(Path base) {
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(
                base, entry -> entry.getFileName().toString().startsWith(PREFIX))) {
            for (Path sibling : siblings) {
                if (!OPEN.contains(sibling)) {
                    deleteIfAbandoned(sibling);
                }
            }
        } catch (IOException e) {
            LOG.debug("Cannot list {}", base, e);
        }
    }

    private void deleteIfAbandoned(Path sibling) {
        try {
            if (Files.isDirectory(sibling, NOFOLLOW_LINKS)
                    && Files.getOwner(sibling, NOFOLLOW_LINKS).equals(Files.getOwner(path))) {
                try (FileChannel channel = FileChannel.open(sibling.resolve(LOCK), WRITE)) {
                    if (channel.tryLock() != null) {
                        delete(sibling);
                    }
                }
            }
        } catch (IOException e) {
            LOG.debug("Passed over {}, which another run is making or removing", sibling, e);
        }
    }

    /** The lock goes last, so that a later sweep finishes a removal that was cut short. */
    private static void delete(Path directory) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory, entry -> !entry.endsWith(LOCK))) {
            for (Path entry : entries) {
                FileUtils.deleteFileOrDirectory(entry.toFile());
            }
        }
        FileUtils.deleteDirectory(directory.toFile());
    }
}
