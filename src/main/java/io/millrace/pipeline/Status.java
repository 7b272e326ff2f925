package io.millrace.pipeline;

import io.millrace.source.JavaSerializer;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectStreamException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.flink.util.InstantiationUtil;

/**
 * What a watch has done, as its committer leaves it in a file for the client to poll. Flink's accumulators would come
 * only with the next heartbeat.
 *
 * @param stamp differs from that of every earlier status
 * @param published whether the last round changed the result
 * @param report of the last round
 */
public record Status(long stamp, boolean published, Report report) implements Serializable {
    static void write(boolean published, Report report, Location file) throws IOException {
        Location draft = file.sibling(file.name() + ".tmp");
        draft.delete();
        try (OutputStream out = draft.create()) {
            InstantiationUtil.serializeObject(
                    out, new Status(ThreadLocalRandom.current().nextLong(), published, report));
        }
        draft.moveTo(file);
    }

    /** The committer holds this lock while it runs, which shows a job whose client has left. */
    public static Optional<Closeable> lock(Location file) throws IOException {
        return file.sibling(file.name() + ".lock").tryLock();
    }

    /** Empty if the file is missing, or holds no status. */
    public static Optional<Status> read(Location file) throws IOException {
        if (!file.exists()) {
            return Optional.empty();
        }
        try (InputStream in = file.read(0)) {
            return Optional.of(JavaSerializer.read(in.readAllBytes(), Status.class));
        } catch (ObjectStreamException | EOFException | FileNotFoundException e) {
            return Optional.empty();
        }
    }
}
