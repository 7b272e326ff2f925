package io.millrace.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.flink.util.FileUtils;

/** A path on this machine. */
public record LocalLocation(String absolutePath) implements Location {
    /** Closing any channel of a file drops the whole process's lock on it, so a held file is never opened again. */
    private static final Set<Location> LOCKED = ConcurrentHashMap.newKeySet();

    private static final long DRAINED_AT_ONCE = 32 << 20;
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    public Path path() {
        return Path.of(absolutePath);
    }

    @Override
    public String name() {
        return Objects.toString(path().getFileName(), "");
    }

    @Override
    public Location parent() {
        Path parent = path().getParent();
        return parent == null ? this : Location.of(parent);
    }

    @Override
    public Location child(String name) {
        return Location.of(path().resolve(name));
    }

    @Override
    public Location canonical() throws IOException {
        return Files.exists(path())
                ? Location.of(path().toRealPath())
                : Location.of(Path.of(parent().canonical().toString(), name()).normalize());
    }

    @Override
    public Optional<FileInfo> info() throws IOException {
        Path path = path();
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            long created = attributes.creationTime().to(TimeUnit.NANOSECONDS);
            long modified = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
            String identity = Objects.toString(attributes.fileKey(), absolutePath);
            return Optional.of(new FileInfo(this, kindOf(attributes), attributes.size(), created, modified, identity));
        } catch (IOException e) {
            if (Files.isSymbolicLink(path)) {
                return Optional.of(new FileInfo(this, FileInfo.Kind.BROKEN_LINK, 0, 0, 0, absolutePath));
            }
            if (e instanceof NoSuchFileException) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static FileInfo.Kind kindOf(BasicFileAttributes attributes) {
        if (attributes.isRegularFile()) {
            return FileInfo.Kind.FILE;
        }
        return attributes.isDirectory() ? FileInfo.Kind.DIRECTORY : FileInfo.Kind.STREAM;
    }

    @Override
    public List<FileInfo> list() throws IOException {
        List<FileInfo> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(path())) {
            for (Path entry : paths) {
                Location.of(entry).info().ifPresent(entries::add);
            }
        }
        return entries;
    }

    @Override
    public InputStream read(long offset) throws IOException {
        FileChannel channel = FileChannel.open(path());
        return Channels.newInputStream(offset == 0 ? channel : channel.position(offset));
    }

    @Override
    public OutputStream create() throws IOException {
        parent().createDirectories();
        return Files.newOutputStream(path(), CREATE_NEW, WRITE);
    }

    @Override
    public void createDirectories() throws IOException {
        if (!Files.isDirectory(path())) {
            Files.createDirectories(path());
        }
    }

    /** What is replaced hands on its permissions and owners, so that a private result stays private. */
    @Override
    public void moveTo(Location target) throws IOException {
        copyPermissionsFrom(target);
        Files.move(path(), ((LocalLocation) target).path(), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Does nothing if the other is missing. */
    public void copyPermissionsFrom(Location other) throws IOException {
        Path source = ((LocalLocation) other).path();
        PosixFileAttributeView view = Files.getFileAttributeView(path(), PosixFileAttributeView.class);
        if (view == null || !Files.exists(source)) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(source, PosixFileAttributes.class);
        view.setPermissions(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException expected) {
            // Only a member may give a file to a group, and only root to another user.
        }
    }

    /** Creates a directory that only this user can enter, unless it is there. Any above it are ordinary ones. */
    public void createPrivateDirectory() throws IOException {
        parent().createDirectories();
        if (path().getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(path(), PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } else {
            createDirectories();
        }
    }

    /**
     * Whether this is a directory that a rename must not replace: the working directory, which the user's shell would
     * lose, a mount point, or one whose parent cannot be written.
     */
    public boolean isAnchoredDirectory() throws IOException {
        return Files.isDirectory(path())
                && (Files.isSameFile(path(), Path.of("").toAbsolutePath())
                        || !Files.isWritable(((LocalLocation) parent()).path())
                        || isMountPoint());
    }

    /** Linux refuses a rename across mounts before it looks for the file. Comparing devices would miss a bind mount. */
    private boolean isMountPoint() {
        String absent = UUID.randomUUID().toString();
        try {
            Files.move(path().resolve(absent), path().resolveSibling(absent), StandardCopyOption.ATOMIC_MOVE);
            return false;
        } catch (IOException e) {
            return e instanceof AtomicMoveNotSupportedException;
        }
    }

    /** Waits until a file, or each in a directory, would survive a power cut. */
    public void flushToDisk() throws IOException {
        try (Stream<Path> files = Files.walk(path())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                try (FileChannel channel = FileChannel.open(file)) {
                    channel.force(false);
                }
            }
        }
    }

    /** The first file is renamed, and the kernel copies the rest. */
    @Override
    public void concatenate(List<Location> files) throws IOException {
        files.get(0).moveTo(this);
        try (FileChannel target = FileChannel.open(path(), WRITE)) {
            for (Location file : files.subList(1, files.size())) {
                ((LocalLocation) file).drainInto(target);
                file.delete();
            }
        }
    }

    /** It goes from the end and shortens the file as it does, so that no bytes take up disk and cache twice. */
    private void drainInto(FileChannel target) throws IOException {
        long base = target.size();
        try (FileChannel source = FileChannel.open(path(), READ, WRITE)) {
            while (source.size() > 0) {
                long start = (source.size() - 1) / DRAINED_AT_ONCE * DRAINED_AT_ONCE;
                transfer(source, start, target.position(base + start));
                source.truncate(start);
            }
        }
    }

    /** Copies the whole file without passing it through the heap. */
    public void transferTo(FileChannel target) throws IOException {
        try (FileChannel source = FileChannel.open(path())) {
            transfer(source, 0, target);
        }
    }

    private static void transfer(FileChannel source, long start, FileChannel target) throws IOException {
        for (long at = start; at < source.size(); ) {
            at += source.transferTo(at, source.size() - at, target);
        }
    }

    @Override
    public void delete() throws IOException {
        if (Files.isDirectory(path(), LinkOption.NOFOLLOW_LINKS)) {
            FileUtils.deleteDirectory(path().toFile());
        } else {
            Files.deleteIfExists(path());
        }
    }

    @Override
    public Optional<Closeable> tryLock() throws IOException {
        Location file = parent().canonical().child(name());
        synchronized (LOCKED) {
            if (LOCKED.contains(file)) {
                return Optional.empty();
            }
            FileChannel channel = FileChannel.open(path(), CREATE, WRITE, LinkOption.NOFOLLOW_LINKS);
            if (channel.tryLock() == null) {
                channel.close();
                return Optional.empty();
            }
            LOCKED.add(file);
            return Optional.of(() -> {
                channel.close();
                LOCKED.remove(file);
            });
        }
    }

    @Override
    public String toString() {
        return absolutePath;
    }
}
