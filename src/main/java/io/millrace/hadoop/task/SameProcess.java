package io.millrace.hadoop.task;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a driver lends to the tasks of an embedded job, and could not serialize.
 *
 * @param directory where the {@link JobFiles} are
 * @param parent the class loader that the job's own is put on top of
 */
public record SameProcess(String job, Path directory, ClassLoader parent) implements AutoCloseable {
    private static final Map<String, SameProcess> LENT = new ConcurrentHashMap<>();

    public static SameProcess lend(String job, Path directory, ClassLoader parent) {
        SameProcess loan = new SameProcess(job, directory, parent);
        LENT.put(job, loan);
        return loan;
    }

    /** Null on a cluster. */
    static @Nullable SameProcess find(String job) {
        return LENT.get(job);
    }

    @Override
    public void close() {
        LENT.remove(job);
    }
}
