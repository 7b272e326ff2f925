package io.millrace.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Generates inputs on demand into one directory. */
final class InputStore {
    /** The size of some inputs on disk, and the time that one thread takes to merely read them. */
    record Reading(long bytes, double seconds) {}

    private final Shell shell;
    private final Path directory;
    private final boolean keep;
    private final Set<Input> generated = new HashSet<>();

    /** The shell must work on the same file system, so that a finished input arrives by a rename. */
    InputStore(Shell shell, Path directory, boolean keep) {
        this.shell = shell;
        this.directory = directory;
        this.keep = keep;
    }

    Path get(Input input) throws IOException, InterruptedException {
        Path path = directory.resolve(input.fileName());
        if (!Files.exists(path)) {
            Shell workshop = shell.fresh("generating");
            try (OutputStream out = Files.newOutputStream(workshop.directory().resolve("rows"))) {
                input.dataset().write(out, input.bytes(), input.rows());
            }
            workshop.run(input.dataset().packing() + "; rm -f rows");
            Files.move(workshop.directory().resolve("out"), path);
            generated.add(input);
        }
        return path;
    }

    /** Deletes the inputs that are no longer needed, unless all are to be kept. */
    void retainOnly(List<Input> needed) throws IOException, InterruptedException {
        for (Input input : Set.copyOf(generated)) {
            if (!keep && !needed.contains(input)) {
                shell.run("rm -r " + Shell.quote(get(input).toString()));
                generated.remove(input);
            }
        }
    }

    /** Reads twice and times the second, which finds the page cache as every contender will. */
    Reading read(List<Input> inputs) throws IOException, InterruptedException {
        readOnce(inputs);
        long start = System.nanoTime();
        long bytes = readOnce(inputs);
        return new Reading(bytes, (System.nanoTime() - start) / 1e9);
    }

    private long readOnce(List<Input> inputs) throws IOException, InterruptedException {
        ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 18);
        long bytes = 0;
        for (Input input : inputs) {
            try (Stream<Path> paths = Files.walk(get(input))) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    try (FileChannel channel = FileChannel.open(file)) {
                        while (channel.read(buffer.clear()) >= 0) {
                            bytes += buffer.position();
                        }
                    }
                }
            }
        }
        return bytes;
    }
}
