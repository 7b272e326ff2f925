package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.storage.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A temporary directory of files, each compressed if its name says so. */
public final class Folder implements AutoCloseable {
    private final Path root;

    public Folder() {
        try {
            root = Files.createTempDirectory("millrace-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path path(String name) {
        return root.resolve(name);
    }

    public Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    public Path write(String name, byte[] content) {
        try {
            Files.createDirectories(path(name).getParent());
            try (OutputStream out = Compression.forName(name).compress(Files.newOutputStream(path(name)))) {
                out.write(content);
            }
            return path(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String read(String name) {
        try (InputStream in = Compression.forName(name).decompress(Files.newInputStream(path(name)))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The names in a directory, in order. */
    public List<String> list(String directory) {
        try (Stream<Path> entries = Files.list(path(directory))) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of each part of a job's output directory, in order. */
    public List<String> parts(String directory) {
        return list(directory).stream()
                .filter(name -> name.startsWith("part-r-"))
                .map(name -> read(directory + "/" + name))
                .toList();
    }

    @Override
    public void close() {
        try {
            PathUtils.deleteDirectory(root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
