package io.millrace.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.Bytes;
import io.millrace.core.MillraceException;
import io.millrace.format.Dialect;
import io.millrace.format.Reading;
import io.millrace.format.RowEnds;
import io.millrace.runtime.Engine;
import io.millrace.source.Container;
import io.millrace.source.Cutter;
import io.millrace.source.FileText;
import io.millrace.source.Input;
import io.millrace.source.LineFinder;
import io.millrace.source.Root;
import io.millrace.source.TextWindow;
import io.millrace.storage.Compression;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Saves standard input and other pipes to private scratch files. They can then be read like any file: by all cores, and
 * again to find the line of a bad row.
 */
final class Pipes {
    private static final String STANDARD_NAME = "standard input";
    private static final int BUFFER_SIZE = 256 << 10;

    /** On Linux, opening this opens the file afresh, so each reader has a position of its own. */
    private static final Path REDIRECTED = Path.of("/proc/self/fd/0");

    /** The files of /proc and /sys misstate their sizes, and are smaller than this. */
    private static final long SMALLEST_READ_IN_PLACE = 1 << 20;

    /** A byte-order mark can call for UTF-32. */
    private static final long MOST_BYTES_PER_BYTE_OF_TEXT = 4;

    private final Engine engine;
    private final InputStream standardInput;
    private final Map<String, Root> saved = new HashMap<>();

    Pipes(Engine engine, InputStream standardInput) {
        this.engine = engine;
        this.standardInput = standardInput;
    }

    static boolean isPipe(Location location) {
        try {
            return location.info()
                    .filter(info -> info.kind() == FileInfo.Kind.STREAM)
                    .isPresent();
        } catch (IOException e) {
            throw MillraceException.failure(location.toString(), e);
        }
    }

    /** Whether a root can be read only once. */
    static boolean isPipe(Root root) {
        return root.name().equals(Dataset.STANDARD_INPUT) || isPipe(root.location());
    }

    /** The same input, with a file in place of each pipe. */
    Input save(Input input) {
        return new Input(
                input.roots().stream()
                        .map(root ->
                                isPipe(root) ? saved.computeIfAbsent(root.name(), name -> save(root, input)) : root)
                        .toList(),
                input.reading(),
                input.container());
    }

    private Root save(Root pipe, Input input) {
        boolean standard = pipe.name().equals(Dataset.STANDARD_INPUT);
        String name = standard ? STANDARD_NAME : pipe.name();
        if (!engine.isEmbedded()) {
            throw MillraceException.wrongCall(
                    "a cluster cannot read " + name + "; name files that every machine can see");
        }
        // It keeps its own name, which may call for decompressing.
        Location file = Location.of(engine.scratchDirectory().resolve("pipe" + saved.size()))
                .child(pipe.location().name());
        try (InputStream named = standard ? null : pipe.location().read(0)) {
            if (standard && claimRedirectedFile()) {
                return new Root(name, Location.of(REDIRECTED));
            }
            Root copy = new Root(name, file);
            copy(named == null ? standardInput : named, copy, cutterFor(file, input));
            return copy;
        } catch (IOException e) {
            throw MillraceException.failure(name, e);
        }
    }

    /** If standard input is the whole of a regular file, moves to its end as reading it would, and says so. */
    private boolean claimRedirectedFile() throws IOException {
        if (!(standardInput instanceof FileInputStream in && in.getFD().equals(FileDescriptor.in))
                || !Files.isSymbolicLink(REDIRECTED)) {
            return false;
        }
        // It may have been deleted, or opened by a user with more rights.
        Path file = Files.readSymbolicLink(REDIRECTED);
        boolean whole = file.isAbsolute()
                && Files.isRegularFile(file)
                && Files.isReadable(file)
                && Files.size(file) >= SMALLEST_READ_IN_PLACE
                && in.getChannel().position() == 0;
        if (whole) {
            in.getChannel().position(in.getChannel().size());
        }
        return whole;
    }

    /** Null if the ends of rows cannot be seen in the stored bytes. */
    private static @Nullable Cutter cutterFor(Location file, Input input) {
        Reading reading = input.reading();
        boolean plain = input.container().equals(Container.TEXT)
                && Compression.forName(file.name()) == Compression.NONE
                && reading.options().encoding().equals(UTF_8.name());
        return plain
                ? new Cutter(
                        Dialect.Delimited.LINES,
                        reading.wordRule(),
                        reading.options().maxRowSize())
                : null;
    }

    /** Stops at a row that the job would refuse, since an endless one would fill the disk first. */
    private void copy(InputStream in, Root copy, @Nullable Cutter cutter) {
        byte[] buffer = Bytes.allocate(BUFFER_SIZE);
        long rowStart = 0;
        long size = 0;
        try (OutputStream out = copy.location().create()) {
            for (int read; (read = fill(buffer, in, copy.name())) > 0; size += read) {
                out.write(buffer, 0, read);
                if (cutter != null) {
                    int cut = cutter.last(buffer, read);
                    rowStart = cut == RowEnds.NONE ? rowStart : size + cut;
                    if (size - rowStart > MOST_BYTES_PER_BYTE_OF_TEXT * cutter.maxRowSize() + BUFFER_SIZE) {
                        throw tooLong(copy, rowStart, cutter);
                    }
                }
            }
        } catch (IOException e) {
            throw MillraceException.failure(
                    "cannot save " + copy.name() + " in "
                            + engine.scratchDirectory().getParent() + " (--temp-dir names another directory)",
                    e);
        }
    }

    private static int fill(byte[] buffer, InputStream in, String name) {
        try {
            return in.readNBytes(buffer, 0, BUFFER_SIZE);
        } catch (IOException e) {
            throw MillraceException.failure(name, e);
        }
    }

    private static MillraceException tooLong(Root copy, long rowStart, Cutter cutter) throws IOException {
        FileText text = new FileText(copy.location(), Compression.NONE, UTF_8);
        try (TextWindow row = new TextWindow(text, rowStart)) {
            row.fill(BUFFER_SIZE);
            return new LineFinder(copy.name(), text).failure(rowStart, cutter.explain(row.buffer()), row.buffer());
        }
    }
}
