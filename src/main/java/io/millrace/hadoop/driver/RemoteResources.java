package io.millrace.hadoop.driver;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.util.function.ThrowingConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/**
 * Puts what {@code -files}, {@code -archives} and {@code -libjars} name on other file systems straight into the cache.
 * Hadoop's client would copy it to the staging directory, which is local, and then look for it on the default file system.
 */
final class RemoteResources {
    private RemoteResources() {}

    static void cacheInPlace(Configuration job) throws IOException {
        takeRemote(job, "tmpfiles", file -> Job.addCacheFile(file, job));
        takeRemote(job, "tmparchives", archive -> Job.addCacheArchive(archive, job));
        takeRemote(job, "tmpjars", jar -> Job.addFileToClassPath(new Path(jar), job, new Path(jar).getFileSystem(job)));
    }

    private static void takeRemote(Configuration job, String setting, ThrowingConsumer<URI, IOException> cache)
            throws IOException {
        List<String> local = new ArrayList<>();
        for (String entry : job.getStringCollection(setting)) {
            if (entry.matches("(?!file:)[a-z0-9]+:/.*")) {
                cache.accept(URI.create(entry));
            } else {
                local.add(entry);
            }
        }
        if (job.get(setting) != null) {
            job.set(setting, String.join(",", local));
        }
    }
}
