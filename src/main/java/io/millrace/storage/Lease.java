package io.millrace.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * A lock on a file system that has none: a file that names its holder, who keeps writing it again. It lapses when that
 * stops, or at once if the holder was a process on this machine that has ended.
 */
final class Lease implements Closeable {
    /** Long enough for several failed renewals, and for clocks that disagree. */
    private static final Duration TERM = Duration.ofMinutes(2);

    private static final Executor AFTER_A_WHILE = CompletableFuture.delayedExecutor(15, TimeUnit.SECONDS);

    private final RemoteLocation file;
    private final String holder;
    private boolean closed;

    private Lease(RemoteLocation file) throws IOException {
        this.file = file;
        holder = String.join(
                " ",
                thisMachine(),
                Long.toString(ProcessHandle.current().pid()),
                UUID.randomUUID().toString());
    }

    static Optional<Closeable> tryTake(RemoteLocation file) throws IOException {
        Optional<FileInfo> existing = file.info();
        if (existing.isPresent()) {
            if (!hasLapsed(existing.get())) {
                return Optional.empty();
            }
            file.delete();
        }
        Lease lease = new Lease(file);
        try {
            lease.write(file.create());
        } catch (IOException e) {
            if (!file.exists()) {
                throw e;
            }
        }
        // Of two that create an object together, both may succeed, and the later one's stays.
        if (!lease.isHeld()) {
            return Optional.empty();
        }
        AFTER_A_WHILE.execute(lease::renew);
        return Optional.of(lease);
    }

    private static boolean hasLapsed(FileInfo lock) throws IOException {
        if (Instant.EPOCH.plusNanos(lock.modified()).plus(TERM).isBefore(Instant.now())) {
            return true;
        }
        List<String> words = List.of(holderOf(lock.location()).split(" ", -1));
        return words.size() > 1
                && words.get(0).equals(thisMachine())
                && words.get(1).matches("[0-9]{1,18}")
                && ProcessHandle.of(Long.parseLong(words.get(1))).isEmpty();
    }

    private static String thisMachine() throws IOException {
        return InetAddress.getLocalHost().getHostName();
    }

    private static String holderOf(Location file) throws IOException {
        try (InputStream in = file.read(0)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (FileNotFoundException e) {
            return "";
        }
    }

    private boolean isHeld() throws IOException {
        return holderOf(file).equals(holder);
    }

    private void write(OutputStream out) throws IOException {
        try (out) {
            out.write(holder.getBytes(UTF_8));
        }
    }

    private synchronized void renew() {
        try {
            if (closed || !isHeld()) {
                return;
            }
            write(file.overwrite());
        } catch (IOException e) {
            LoggerFactory.getLogger(Lease.class).warn("Cannot renew the lock {}", file, e);
        }
        AFTER_A_WHILE.execute(this::renew);
    }

    @Override
    public synchronized void close() throws IOException {
        if (!closed) {
            closed = true;
            if (isHeld()) {
                file.delete();
            }
        }
    }
}
