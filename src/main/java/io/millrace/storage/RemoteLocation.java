package io.millrace.storage;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;

/** A path on one of Flink's file systems. */
record RemoteLocation(Path path) implements Location {
    static RemoteLocation parse(String address) {
        return new RemoteLocation(new Path(address));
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
    public Location child(String name) {
        return parse(path + "/" + name);
    }

    @Override
    public Location canonical() {
        return this;
    }

    @Override
    public Optional<FileInfo> info() throws IOException {
        try {
            return Optional.of(infoOf(this, path.getFileSystem().getFileStatus(path)));
        } catch (FileNotFoundException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<FileInfo> list() throws IOException {
        return Arrays.stream(path.getFileSystem().listStatus(path))
                .map(status -> infoOf(child(status.getPath().getName()), status))
                .toList();
    }

    private static FileInfo infoOf(Location location, FileStatus status) {
        FileInfo.Kind kind = status.isDir() ? FileInfo.Kind.DIRECTORY : FileInfo.Kind.FILE;
        long modified = TimeUnit.MILLISECONDS.toNanos(status.getModificationTime());
        return new FileInfo(location, kind, status.getLen(), modified, modified, location.toString());
    }

    @Override
    public InputStream read(long offset) throws IOException {
        FSDataInputStream in = path.getFileSystem().open(path);
        in.seek(offset);
        return in;
    }

    @Override
    public OutputStream create() throws IOException {
        return path.getFileSystem().create(path, FileSystem.WriteMode.NO_OVERWRITE);
    }

    @Override
    public void createDirectories() throws IOException {
        check(path.getFileSystem().mkdirs(path), "cannot create " + this);
    }

    @Override
    public void moveTo(Location target) throws IOException {
        Path destination = ((RemoteLocation) target).path;
        path.getFileSystem().delete(destination, false);
        check(path.getFileSystem().rename(path, destination), "cannot rename " + this + " to " + target);
    }

    @Override
    public void concatenate(List<Location> files) throws IOException {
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
        check(path.getFileSystem().delete(path, true) || !exists(), "cannot delete " + this);
    }

    @Override
    public Optional<Closeable> tryLock() {
        return Optional.of(() -> {});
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
