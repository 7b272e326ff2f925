package io.millrace.source.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.core.Text;
import io.millrace.sink.GrowingDirectory;
import io.millrace.sink.SingleFile;
import io.millrace.sink.VersionedDirectory;
import io.millrace.source.JavaSerializer;
import io.millrace.source.TextSource;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.state.IncrementalRemoteKeyedStateHandle;
import org.apache.flink.runtime.state.StreamStateHandle;
import org.apache.flink.util.function.FunctionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDBException;
import org.rocksdb.SstFileReader;
import org.rocksdb.SstFileReaderIterator;

/**
 * Fails when what a checkpoint holds changes. State of a released format must still open: raise {@link
 * JavaSerializer#STATE_VERSION}, add the new description as a file of that number, and migrate the old state.
 */
class StoredFormatTest {
    private static final String ROWS = "name,x,y\nweir,1.5,2\nsluice,-20,3e30\nweir,7,NA\nleat,7,2\n";

    /** A plain join has rows on one side at a time, since a checkpoint between its inputs would store two runs for one. */
    private static final List<String> COMMANDS = List.of(
            "wordcount IN",
            "count -k name,x IN",
            "stats -g name -a count,sum:x,stddev:x,min:y,max:y,median:y,distinct:y IN",
            "top -k x -g name IN",
            "nearest --point 0,0 -k x,y IN",
            "filter -F 7 IN",
            "sort -k x:n:r,name --stable IN",
            "dedup -k name --keep last IN",
            "dedup -k name --append IN",
            "join -k name IN NONE",
            "join -k name NONE IN",
            "join -k name --append IN IN",
            "selfjoin --parent x --child y --append IN");

    @TempDir
    Path directory;

    @Test
    void isThatOfItsVersion() throws IOException {
        Map<String, String> records = new TreeMap<>();
        Stream.of(
                        WatchState.class,
                        FollowedPiece.class,
                        HeldPiece.class,
                        SingleFile.class,
                        VersionedDirectory.class,
                        GrowingDirectory.class)
                .forEach(type -> describe(type, records));
        List<String> lines = new ArrayList<>(records.values());
        for (String command : COMMANDS) {
            lines.add(digestOfKeyedState(command) + " " + command);
        }
        lines.add(Fingerprint.of(TextSource.of(Text.of(ROWS.repeat(1000))), 40_000)
                .toString());

        Path expected = Path.of("src/test/resources/state-format-" + JavaSerializer.STATE_VERSION + ".txt");
        Path actual = Files.write(Path.of("target").resolve(expected.getFileName()), lines);
        assertThat(actual)
                .as("the stored format, as %s now describes it", actual)
                .hasSameTextualContentAs(expected, UTF_8);
    }

    /** The fields of a class of ours, and of each that it can hold. */
    private static void describe(Type type, Map<String, String> descriptions) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> describe(argument, descriptions));
        }
        if (!(type instanceof Class<?> own)
                || !own.getName().startsWith("io.millrace")
                || descriptions.containsKey(own.getName())) {
            return;
        }
        List<Field> fields = Stream.of(own.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()) || field.isEnumConstant())
                .sorted(Comparator.comparing(Field::getName))
                .toList();
        descriptions.put(
                own.getName(),
                own.getName() + " "
                        + fields.stream()
                                .map(field -> field.getType().getSimpleName() + " " + field.getName())
                                .toList());
        fields.forEach(field -> describe(field.getGenericType(), descriptions));
        Stream.ofNullable(own.getPermittedSubclasses())
                .flatMap(Stream::of)
                .forEach(kind -> describe(kind, descriptions));
    }

    /** Of the keys and values alone, since the files around them are not the same bytes each time. */
    private String digestOfKeyedState(String command) throws IOException {
        Path run = Files.createTempDirectory(directory, null);
        Path in = Files.createDirectory(run.resolve("in"));
        Files.writeString(in.resolve("rows.csv"), ROWS);
        Map<String, Object> inputs = Map.of("IN", in, "NONE", Files.createDirectory(run.resolve("none")));
        Call.of(Stream.of(command.split(" "))
                        .map(word -> inputs.getOrDefault(word, word))
                        .toList())
                .with("--watch", "--once", "-p", 1)
                .with("--state", run.resolve("state"), "-O", run.resolve("out"))
                .output();
        Path metadata;
        try (Stream<Path> files = Files.walk(run)) {
            metadata = files.filter(file -> file.endsWith("_metadata"))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
        }
        try (DataInputStream bytes = new DataInputStream(Files.newInputStream(metadata))) {
            String entries = Checkpoints.loadCheckpointMetadata(
                            bytes, getClass().getClassLoader(), metadata.toString())
                    .getOperatorStates()
                    .stream()
                    .flatMap(operator -> operator.getStates().stream())
                    .flatMap(task -> task.getManagedKeyedState().stream())
                    .flatMap(keyed -> ((IncrementalRemoteKeyedStateHandle) keyed).getSharedState().stream())
                    .map(FunctionUtils.uncheckedFunction(table -> entriesOf(table.getHandle())))
                    .flatMap(List::stream)
                    .sorted()
                    .collect(Collectors.joining("\n"));
            assertThat(entries).isNotEmpty();
            return UUID.nameUUIDFromBytes(entries.getBytes(UTF_8)).toString();
        }
    }

    private List<String> entriesOf(StreamStateHandle table) throws IOException, RocksDBException {
        Path copy = Files.createTempFile(directory, null, null);
        try (InputStream in = table.openInputStream()) {
            Files.write(copy, in.readAllBytes());
        }
        List<String> entries = new ArrayList<>();
        try (Options options = new Options();
                ReadOptions reading = new ReadOptions();
                SstFileReader reader = new SstFileReader(options)) {
            reader.open(copy.toString());
            String state = new String(reader.getTableProperties().getColumnFamilyName(), UTF_8);
            try (SstFileReaderIterator entry = reader.newIterator(reading)) {
                for (entry.seekToFirst(); entry.isValid(); entry.next()) {
                    entries.add(state + Arrays.toString(entry.key()) + Arrays.toString(entry.value()));
                }
            }
        }
        return entries;
    }
}
