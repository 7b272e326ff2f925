package io.millrace.hadoop.driver;

import io.millrace.hadoop.task.JobFiles;
import io.millrace.hadoop.task.Links;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.jspecify.annotations.Nullable;

/** Gathers a job's classes and distributed cache in one local directory, which Flink can take to its TaskManagers. */
final class JobDirectory implements Closeable {
    private final Path root;
    private final JobConf job;
    private final List<String> classPath = new ArrayList<>();
    private int entries;

    JobDirectory(Path parent, StagedJob staged) throws IOException {
        root = Files.createTempDirectory(parent, Links.DIRECTORY_PREFIX);
        job = staged.settings();
    }

    Path path() {
        return root;
    }

    /** The driver's classes are always there, since programs that ran locally often name no jar for their jobs. */
    JobFiles fill(List<Path> driverClassPath) throws IOException {
        addClasses(driverClassPath);
        if (job.getJar() != null) {
            // A jar that has been staged is local, though its path has no scheme to say so.
            var named = new org.apache.hadoop.fs.Path(job.getJar());
            Path jar = fetch(
                    named.toUri().getScheme() == null ? FileSystem.getLocal(job).makeQualified(named) : named);
            if (Files.mismatch(jar, driverClassPath.get(0)) >= 0) {
                addClasses(JobJar.read(jar).unpack(newPlace("unpacked")));
            } else {
                Files.delete(jar);
            }
        }
        List<JobFiles.Cached> files = cache(JobContextImpl.getCacheFiles(job), false);
        List<JobFiles.Cached> archives = cache(JobContextImpl.getCacheArchives(job), true);
        return new JobFiles(classPath, files, archives);
    }

    private void addClasses(List<Path> paths) throws IOException {
        for (Path entry : paths) {
            Path link = Files.createSymbolicLink(newPlace(entry.getFileName().toString()), entry);
            classPath.add(root.relativize(link).toString());
        }
    }

    private List<JobFiles.Cached> cache(URI @Nullable [] sources, boolean archives) throws IOException {
        Set<String> classes = Stream.ofNullable(
                        archives ? JobContextImpl.getArchiveClassPaths(job) : JobContextImpl.getFileClassPaths(job))
                .flatMap(Arrays::stream)
                .map(entry -> entry.toUri().getPath())
                .collect(Collectors.toSet());
        List<JobFiles.Cached> cached = new ArrayList<>();
        for (URI source : Objects.requireNonNullElse(sources, new URI[0])) {
            Path copy =
                    fetch(new org.apache.hadoop.fs.Path(source.getScheme(), source.getAuthority(), source.getPath()));
            String path = root.relativize(archives ? unpack(copy) : copy).toString();
            String link = Objects.requireNonNullElse(
                    source.getFragment(), copy.getFileName().toString());
            cached.add(new JobFiles.Cached(source, path, link));
            if (classes.contains(source.getPath())) {
                classPath.add(path);
            }
        }
        return cached;
    }

    /** A copy, so that tasks see the file as it was at submission, and may run it. */
    private Path fetch(org.apache.hadoop.fs.Path source) throws IOException {
        FileSystem system = source.getFileSystem(job);
        File copy = newPlace(source.getName()).toFile();
        FileUtil.copy(system, source, copy, false, job);
        copy.setExecutable(true);
        return copy.toPath();
    }

    /** As on YARN, a file that is no known kind of archive stays as it is. */
    private Path unpack(Path archive) throws IOException {
        String name = archive.getFileName().toString();
        String lowered = name.toLowerCase(Locale.ROOT);
        Path directory = newPlace(name);
        if (lowered.matches(".*\\.(zip|jar)")) {
            FileUtil.unZip(archive.toFile(), directory.toFile());
        } else if (lowered.matches(".*\\.(tar|tar\\.gz|tgz)")) {
            FileUtil.unTar(archive.toFile(), directory.toFile());
        } else {
            return archive;
        }
        Files.delete(archive);
        return directory;
    }

    /** Each entry has a directory of its own, so that it can keep its name. */
    private Path newPlace(String name) throws IOException {
        return Files.createDirectory(root.resolve(Integer.toString(entries++))).resolve(name);
    }

    @Override
    public void close() {
        FileUtil.fullyDelete(root.toFile());
    }
}
