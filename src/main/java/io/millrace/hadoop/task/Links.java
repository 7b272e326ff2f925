package io.millrace.hadoop.task;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.millrace.core.MillraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The names by which tasks open cache files. A Java process has one working directory, so that is where the links go, as
 * they do under Hadoop's local runner.
 */
public record Links(JobFiles files, Path directory) implements AutoCloseable {
    /** Begins the name of every job's directory, which tells our links from the user's. */
    public static final String DIRECTORY_PREFIX = "millrace-job_";

    private static final Logger LOG = LoggerFactory.getLogger(Links.class);

    public void make() {
        files.linked().forEach(cached -> {
            try {
                make(Path.of(cached.link()).toAbsolutePath(), directory.resolve(cached.path()));
            } catch (IOException e) {
                throw MillraceException.failure(
                        "cannot link the cache file " + cached.link() + " into the working directory", e);
            }
        });
    }

    private static void make(Path link, Path target) throws IOException {
        if (Files.exists(link, NOFOLLOW_LINKS) && !isOurs(link)) {
            if (!hasSameContent(link, target)) {
                throw MillraceException.wrongCall("tasks would read " + link + " in place of the cache file of that"
                        + " name; run in another directory, or give the cache file another name with #NAME");
            }
            return;
        }
        // A link that another task is about to open must not be missing for a moment.
        Path draft = Files.createSymbolicLink(link.resolveSibling(".millrace-" + UUID.randomUUID()), target);
        Files.move(draft, link, ATOMIC_MOVE);
    }

    private static boolean isOurs(Path link) throws IOException {
        return Files.isSymbolicLink(link)
                && Files.readSymbolicLink(link).toString().contains("/" + DIRECTORY_PREFIX);
    }

    private static boolean hasSameContent(Path one, Path other) throws IOException {
        return Files.isSameFile(one, other)
                || (Files.isRegularFile(one) && Files.isRegularFile(other) && Files.mismatch(one, other) < 0);
    }

    /** Leaves the links that a later job has taken over. */
    @Override
    public void close() {
        files.linked().map(cached -> Path.of(cached.link())).forEach(link -> {
            try {
                if (Files.isSymbolicLink(link) && Files.readSymbolicLink(link).startsWith(directory)) {
                    Files.deleteIfExists(link);
                }
            } catch (IOException e) {
                LOG.warn("Cannot remove the link {}", link, e);
            }
        });
    }
}
