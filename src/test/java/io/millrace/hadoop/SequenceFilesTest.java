package io.millrace.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.millrace.cli.Call;
import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.format.Delimiter;
import io.millrace.format.Dialect;
import io.millrace.format.Needs;
import io.millrace.format.ReadOptions;
import io.millrace.format.Reading;
import io.millrace.sink.PartFormat;
import io.millrace.source.BlockReader;
import io.millrace.source.Bookmark;
import io.millrace.source.InputFile;
import io.millrace.source.Piece;
import io.millrace.storage.Compression;
import io.millrace.storage.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SequenceFilesTest {
    private static final int RECORDS = 120;
    private static final Reading WHOLE_ROWS = new Reading(ReadOptions.DEFAULT, Needs.wholeRows());

    @TempDir
    Path directory;

    static Stream<Arguments> codecs() {
        return Stream.concat(
                Stream.of(Arguments.of(CompressionType.NONE, DefaultCodec.class)),
                Stream.of(
                                DefaultCodec.class,
                                GzipCodec.class,
                                BZip2Codec.class,
                                SnappyCodec.class,
                                Lz4Codec.class,
                                ZstdCodec.class)
                        .flatMap(codec -> Stream.of(
                                Arguments.of(CompressionType.RECORD, codec),
                                Arguments.of(CompressionType.BLOCK, codec))));
    }

    @ParameterizedTest
    @MethodSource("codecs")
    void piecesOfAnySizeHoldEachRecordOnce(CompressionType type, Class<? extends CompressionCodec> codec)
            throws IOException {
        Path file = write(type, codec, number -> new Text("value " + number));
        String expected = IntStream.range(0, RECORDS)
                .mapToObj(number -> number + "\tvalue " + number + "\n")
                .collect(Collectors.joining());

        for (long size : List.of(61L, 1000L, Long.MAX_VALUE / 2)) {
            assertThat(read(file, size)).as("pieces of %d bytes", size).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource(CompressionType.class)
    void fileThatIsCutOffIsAnError(CompressionType type) throws IOException {
        Path file = write(type, DefaultCodec.class, number -> new Text("value " + number));
        byte[] whole = Files.readAllBytes(file);
        String all = read(file, Long.MAX_VALUE / 2);
        int errors = 0;

        for (int lost = 1; lost <= 150; lost++) {
            Files.write(file, Arrays.copyOf(whole, whole.length - lost));
            try {
                // A cut between two records cannot be told from the end.
                assertThat(all).startsWith(read(file, 500));
            } catch (IOException e) {
                assertThat(e).hasMessage("the SequenceFile is cut off");
                errors++;
            }
        }

        assertThat(errors).isGreaterThanOrEqualTo(type == CompressionType.BLOCK ? 148 : 140);
    }

    @Test
    void otherFilesAreRefusedAndAnEmptyOneIsEmpty() throws IOException {
        Path text = Files.writeString(directory.resolve("text"), "plain words\n");

        assertThatIOException().isThrownBy(() -> read(text, 100)).withMessage("not a SequenceFile");
        assertThat(read(Files.createFile(directory.resolve("empty")), 100)).isEmpty();
    }

    @Test
    void bytesPassThroughAndOnlyWhatWouldBeMisreadIsQuoted() throws IOException {
        List<String> values = List.of("{\"a\":1}", "\"quoted\"", "a\tb", "two\nlines", "\u00ff\0");
        Path file = write(
                CompressionType.NONE,
                DefaultCodec.class,
                number -> new BytesWritable(values.get(number % values.size()).getBytes(ISO_8859_1)));

        assertThat(read(file, 1 << 20))
                .startsWith("0\t{\"a\":1}\n1\t\"\"\"quoted\"\"\"\n2\t\"a\tb\"\n3\t\"two\nlines\"\n4\t\u00ff\0\n");
    }

    @Test
    void inputOrderAndLineNumbersHoldAcrossPieces() throws IOException {
        Path file = write(CompressionType.BLOCK, GzipCodec.class, number -> new Text(number == 97 ? "oops" : "1"));

        assertThat(Call.of("dedup", "-k", 2, "--keep", "last", "--format", "seq", "--split-size", "200b", file)
                        .output())
                .isEqualTo("119\t1\n97\toops\n");
        assertThat(Call.of("stats", "-a", "sum:2", "--format", "seq", "--split-size", "200b", file)
                        .failure())
                .contains(file + ":98: ");
    }

    @ParameterizedTest
    @EnumSource(names = "XZ", mode = EnumSource.Mode.EXCLUDE)
    void partsHoldTheFirstFieldAndTheRest(Compression compression) throws IOException {
        Path file = directory.resolve("part");
        Dialect csv = new Dialect.Delimited(Delimiter.COMMA, true);
        try (PartFormat.Writer writer = new SequenceFileParts(compression)
                .open(Files.newOutputStream(file), io.millrace.core.Text.of("a,header\n"), csv)) {
            writer.write(Slice.copyOf("alone\nk,\"x,\ny\"\n\"a,\"\"b\",c,\"d,e\"\n".getBytes(ISO_8859_1)));
        }

        List<String> fields = new ArrayList<>();
        Configuration settings = new PortableJobConf(Map.of(), getClass().getClassLoader());
        try (var reader = new SequenceFile.Reader(
                settings, SequenceFile.Reader.file(new org.apache.hadoop.fs.Path(file.toUri())))) {
            for (Text key = new Text(), value = new Text(); reader.next(key, value); ) {
                fields.addAll(List.of(key.toString(), value.toString()));
            }
        }
        assertThat(fields).containsExactly("alone", "", "k", "x,\ny", "a,\"b", "c,\"d,e\"");
        assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("millrace");
    }

    /** Numbers each value, with a sync mark every few records. */
    private Path write(CompressionType type, Class<? extends CompressionCodec> codec, IntFunction<Writable> values)
            throws IOException {
        Path file = directory.resolve("a:b.seq");
        Configuration settings = new Configuration(false);
        try (FSDataOutputStream out = new FSDataOutputStream(Files.newOutputStream(file), null);
                SequenceFile.Writer writer = SequenceFile.createWriter(
                        settings,
                        SequenceFile.Writer.stream(out),
                        SequenceFile.Writer.keyClass(IntWritable.class),
                        SequenceFile.Writer.valueClass(values.apply(0).getClass()),
                        SequenceFile.Writer.compression(type, ReflectionUtils.newInstance(codec, settings)))) {
            for (int number = 0; number < RECORDS; number++) {
                writer.append(new IntWritable(number), values.apply(number));
                if (number % 17 == 16) {
                    writer.sync();
                }
            }
        }
        return file;
    }

    private static String read(Path path, long pieceSize) throws IOException {
        InputFile file = new InputFile(0, "file", Location.of(path).info().orElseThrow(), io.millrace.core.Text.EMPTY);
        ByteBuilder text = new ByteBuilder();
        ByteBuilder block = new ByteBuilder();
        long position = -1;
        for (long start = 0; start <= file.info().size(); start += pieceSize) {
            Piece piece = new SequenceFiles().piece(file, start, start + pieceSize);
            try (BlockReader reader = piece.open(WHOLE_ROWS, Piece.FROM_START, new Bookmark())) {
                for (long before = reader.position(); reader.read(block); before = reader.position()) {
                    assertThat(before).isGreaterThanOrEqualTo(position);
                    position = reader.position();
                    text.append(block);
                }
            }
        }
        return new String(text.toArray(), ISO_8859_1);
    }
}
