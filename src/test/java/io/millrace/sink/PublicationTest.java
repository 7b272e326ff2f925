package io.millrace.sink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.core.MillraceException;
import io.millrace.storage.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The steps by which a batch result takes its place, cut short or made by many runs at once. */
class PublicationTest {
    private static final int RIVALS = 8;
    private static final int PARTS = 3;

    @TempDir
    Path directory;

    /** Each case lists the files that a kill leaves, and what they hold. */
    @ParameterizedTest
    @CsvSource({
        ".out.millrace-old/_SUCCESS .out.millrace-old/part-r-00000=old, old",
        ".out.millrace-old/part-r-00000=old out/_SUCCESS out/part-r-00000=new, new",
        "out/.out.millrace-moving/_SUCCESS out/part-r-00000=old, old",
        "out/.out.millrace-old/_SUCCESS out/.out.millrace-old/part-r-00000=old out/part-r-00001=new, old",
        "out/.out.millrace-old/part-r-00000=old out/_SUCCESS out/part-r-00000=new, new"
    })
    void theNextRunFindsOneWholeResult(String files, String result) throws IOException {
        for (String file : files.split(" ", -1)) {
            String[] nameAndText = (file + "=").split("=", -1);
            Files.createDirectories(directory.resolve(nameAndText[0]).getParent());
            Files.writeString(directory.resolve(nameAndText[0]), nameAndText[1]);
        }

        PartDirectory.at(Location.of(directory.resolve("out")), PartFormat.PLAIN, true)
                .prepare();

        assertThat(files()).containsExactly("out/_SUCCESS", "out/part-r-00000");
        assertThat(text()).isEqualTo(result);
    }

    @ParameterizedTest
    @ValueSource(strings = {"renamed", "anchored"})
    void aPublicationThatFailsPutsTheOldResultBack(String kind) throws IOException {
        Destination destination = destination(kind, true);
        run(destination, "old");
        Location missing = Workspace.forNewRun(destination).newFile();
        // Without its marker the old result is not worth a flush, which would fail before anything had moved.
        Files.delete(directory.resolve("out/_SUCCESS"));

        assertThatThrownBy(() -> destination.publish(missing)).isInstanceOf(IOException.class);

        assertThat(files()).containsExactly("out/part-r-00000", "out/part-r-00001", "out/part-r-00002");
    }

    @ParameterizedTest
    @CsvSource({"renamed, true", "renamed, false", "anchored, true", "anchored, false", "file, true", "file, false"})
    void rivalsNeverMixTheirParts(String kind, boolean replacing) throws Exception {
        Destination destination = destination(kind, replacing);
        List<Callable<String>> rivals = IntStream.range(0, RIVALS)
                .<Callable<String>>mapToObj(rival -> () -> run(destination, "run " + rival + "\n"))
                .toList();
        List<String> published = new ArrayList<>();
        ExecutorService threads = Executors.newFixedThreadPool(RIVALS);
        try {
            for (Future<String> rival : threads.invokeAll(rivals)) {
                published.add(rival.get());
            }
        } finally {
            threads.shutdown();
        }

        published.removeIf(String::isEmpty);
        assertThat(published).hasSize(replacing ? RIVALS : 1).contains(text());
        assertThat(files()).noneMatch(name -> name.contains(".millrace-"));
    }

    private Destination destination(String kind, boolean replacing) throws IOException {
        Path out = directory.resolve("out");
        return switch (kind) {
            case "file" -> new SingleFile(Location.of(out), replacing);
            case "renamed" -> new PartDirectory(Location.of(out), PartFormat.PLAIN, replacing, true);
            default -> new AnchoredDirectory(Location.of(Files.createDirectories(out)), PartFormat.PLAIN, replacing);
        };
    }

    /** Does as a job does, and returns what it published, or nothing if it was refused. */
    private static String run(Destination destination, String row) throws IOException {
        Workspace workspace = Workspace.forNewRun(destination);
        Closeable lock = workspace.occupy();
        try (lock) {
            workspace.clearLeftovers();
            List<Location> parts =
                    Stream.generate(workspace::newFile).limit(PARTS).toList();
            for (Location part : parts) {
                try (OutputStream out = part.create()) {
                    out.write(row.getBytes(UTF_8));
                }
            }
            Location staged = workspace.newFile();
            destination.stage(parts, staged);
            destination.publish(staged);
            return row.repeat(PARTS);
        } catch (MillraceException refused) {
            return "";
        } finally {
            workspace.remove();
        }
    }

    private List<String> files() throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> directory.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    private String text() throws IOException {
        StringBuilder text = new StringBuilder();
        for (String file : files()) {
            text.append(Files.readString(directory.resolve(file)));
        }
        return text.toString();
    }
}
