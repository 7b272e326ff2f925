package io.millrace.hadoop.task;

import io.millrace.hadoop.HadoopSettings;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * The content of the directory that holds a job's classes and its distributed cache. Paths are relative to it, since
 * each machine has a copy.
 */
public record JobFiles(List<String> classPath, List<Cached> files, List<Cached> archives) implements Serializable {
    /**
     * A file of the distributed cache, or an archive that has been unpacked.
     *
     * @param link the name by which tasks open it in their working directory
     */
    public record Cached(URI source, String path, String link) implements Serializable {}

    public URLClassLoader newClassLoader(Path directory, ClassLoader parent) throws IOException {
        return HadoopSettings.newClassLoader(
                classPath.stream().map(directory::resolve).toList(), parent);
    }

    /** Jars on the class path need no link, and the working directory may not be writable. */
    Stream<Cached> linked() {
        return Stream.concat(files.stream().filter(file -> !classPath.contains(file.path())), archives.stream());
    }

    void announce(Path directory, JobConf job) {
        announce(files, directory, MRJobConfig.CACHE_LOCALFILES, job);
        announce(archives, directory, MRJobConfig.CACHE_LOCALARCHIVES, job);
    }

    private static void announce(List<Cached> cached, Path directory, String setting, JobConf job) {
        if (!cached.isEmpty()) {
            job.setStrings(
                    setting,
                    cached.stream()
                            .map(entry -> directory.resolve(entry.path()).toString())
                            .toArray(String[]::new));
        }
    }

    /** On another machine, the address of one of the driver's local files would lead nowhere. */
    void readdress(Path directory, JobConf job) {
        if (!files.isEmpty()) {
            job.setStrings(
                    MRJobConfig.CACHE_FILES,
                    files.stream().map(file -> addressIn(directory, file)).toArray(String[]::new));
        }
    }

    private static String addressIn(Path directory, Cached file) {
        URI source = file.source();
        if (!"file".equals(source.getScheme())) {
            return source.toString();
        }
        return directory.resolve(file.path()).toUri()
                + (source.getFragment() == null ? "" : "#" + source.getRawFragment());
    }
}
