package io.millrace.storage;

import io.millrace.core.MillraceException;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.util.function.FunctionWithException;

/** A path on one of Flink's file systems. */
record RemoteLocation(Path path) implements Location {
    static RemoteLocation parse(String address) {
        // A secret key may itself hold a slash, so this does not stop at the end of what looks like the host.
        if (address.matches("(?s)[^/]*//[^/@]*:(?![0-9]+/)[^@]*@.*")) {
            throw MillraceException.wrongCall(
                    "an address must not hold credentials, since it is shown; give them in the environment or with -D");
        }
        // Without the slash, Hadoop would look in the user's home directory.
        return new RemoteLocation(new Path(address.matches("[^/]*//[^/]*") ? address + "/" : address));
    }

    @Override
    public String name() {
        return path.getName();
    }

    @Override
    public Location parent() {
        return path.getParent() == null ? this : new RemoteLocation(path.getParent());
    }

    @Override
    public RemoteLocation child(String name) {
        return new RemoteLocation(new Path(path + "/" + name));
    }

    /** Fills in the default host, as for {@code hdfs:///data}. */
    @Override
    public Location canonical() throws IOException {
        URI address = path.toUri();
        return address.getAuthority() != null
                ? this
                : new RemoteLocation(
                        new Path(address.getScheme(), ask(FileSystem::getUri).getAuthority(), address.getPath()));
    }

    @Override
    public Optional<FileInfo> info() throws IOException {
        try {
            return Optional.of(infoOf(ask(system -> system.getFileStatus(path))));
        } catch (FileNotFoundException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<FileInfo> list() throws IOException {
        try {
            return Arrays.stream(this.<FileStatus[]>ask(system -> system.listStatus(path)))
                    .map(status -> child(status.getPath().getName()).infoOf(status))
                    .toList();
        } catch (FileNotFoundException e) {
            // On S3 a directory goes with its last object, though some servers still list it for a while.
            if (isObject()) {
                return List.of();
            }
            throw e;
        }
    }

    private FileInfo infoOf(FileStatus status) {
        FileInfo.Kind kind = status.isDir() ? FileInfo.Kind.DIRECTORY : FileInfo.Kind.FILE;
        // An object's own time is in whole seconds, even where that in a listing is not.
        long modified = isObject()
                ? TimeUnit.SECONDS.toNanos(TimeUnit.MILLISECONDS.toSeconds(status.getModificationTime()))
                : TimeUnit.MILLISECONDS.toNanos(status.getModificationTime());
        String identity = isOnHdfs() ? Hdfs.identityOf(status) : toString();
        return new FileInfo(this, kind, status.getLen(), modified, modified, identity);
    }

    @Override
    public InputStream read(long offset) throws IOException {
        return isObject() ? ObjectStore.read(this, offset) : open(offset);
    }

    /** Like a local file, it is empty beyond its end. */
    InputStream open(long offset) throws IOException {
        return ask(system -> {
            FSDataInputStream in = system.open(path);
            try {
                in.seek(offset);
                return in;
            } catch (IOException e) {
                in.close();
                if (offset > system.getFileStatus(path).getLen()) {
                    return InputStream.nullInputStream();
                }
                throw e;
            }
        });
    }

    @Override
    public OutputStream create() throws IOException {
        return ask(system -> system.create(path, FileSystem.WriteMode.NO_OVERWRITE));
    }

    OutputStream overwrite() throws IOException {
        return ask(system -> system.create(path, FileSystem.WriteMode.OVERWRITE));
    }

    @Override
    public void createDirectories() throws IOException {
        check(ask(system -> system.mkdirs(path)), "cannot create " + this);
    }

    @Override
    public void moveTo(Location target) throws IOException {
        RemoteLocation destination = (RemoteLocation) target;
        if (isObject()) {
            ObjectStore.move(this, destination);
        } else if (isOnHdfs()) {
            ask(system -> {
                Hdfs.replace(system, path, destination.path);
                return true;
            });
        } else {
            ask(system -> system.delete(destination.path, false));
            renameTo(destination);
        }
    }

    @Override
    public boolean isHalfMoved() throws IOException {
        return isObject() && ObjectStore.isMoving(this);
    }

    void renameTo(RemoteLocation absent) throws IOException {
        check(ask(system -> system.rename(path, absent.path)), "cannot rename " + this + " to " + absent);
    }

    @Override
    public void concatenate(List<Location> files) throws IOException {
        if (files.size() == 1) {
            files.get(0).moveTo(this);
            return;
        }
        try (OutputStream out = create()) {
            for (Location file : files) {
                try (InputStream in = file.read(0)) {
                    in.transferTo(out);
                }
                file.delete();
            }
        }
    }

    @Override
    public void delete() throws IOException {
        check(ask(system -> system.delete(path, true)) || !exists(), "cannot delete " + this);
    }

    @Override
    public Optional<Closeable> tryLock() throws IOException {
        return Lease.tryTake(this);
    }

    private boolean isObject() {
        return path.toUri().getScheme().startsWith("s3");
    }

    private boolean isOnHdfs() {
        return path.toUri().getScheme().equals("hdfs");
    }

    /** Flink's guard would close the streams of a failed task, and closing an object publishes what there is of it. */
    private <T> T ask(FunctionWithException<FileSystem, T, IOException> request) throws IOException {
        try {
            return request.apply(FileSystem.getUnguardedFileSystem(path.toUri()));
        } catch (FileNotFoundException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new IOException(gistOf(e), e);
        }
    }

    /** Flink's message hides a mistyped host, and Hadoop's goes on with the server's stack trace. */
    private static String gistOf(Exception failure) {
        Throwable telling = failure.getCause() instanceof RuntimeException cause ? cause : failure;
        return Objects.requireNonNullElse(telling.getMessage(), telling.toString())
                .split("\\R|; For more details", 2)[0];
    }

    private static void check(boolean done, String failure) throws IOException {
        if (!done) {
            throw new IOException(failure);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
