package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.core.MillraceException;
import io.millrace.format.Delimiter;
import io.millrace.format.WriteOptions;
import io.millrace.hadoop.SequenceFileParts;
import io.millrace.run.Output;
import io.millrace.sink.PartFormat;
import io.millrace.storage.Compression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where and how to write the result: options of every command. */
final class OutputOptions {
    enum Format {
        TEXT,
        SEQ
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write one file, compressed if its name says so.")
    @Nullable
    String file;

    @Option(
            names = {"-O", "--output-dir"},
            paramLabel = "DIR",
            description = "Write part-r-00000… and _SUCCESS, in parallel.")
    @Nullable
    String directory;

    @Option(names = "--overwrite", description = "Replace an existing result, once the new one is complete.")
    boolean overwrite;

    @Option(
            names = {"-T", "--output-delimiter"},
            paramLabel = "CHAR",
            description = "A character or 'tab'. By default the first file's.")
    @Nullable
    Delimiter delimiter;

    @Option(names = "--select", paramLabel = "COLS", description = "Pick and order the columns of the result.")
    List<Columns> select = new ArrayList<>();

    @Option(names = "--no-output-header", description = "Write no header.")
    boolean noHeader;

    @Option(names = "--compress", paramLabel = "CODEC", description = "Compress the parts of -O: gz, bz2, xz or zst.")
    @Nullable
    String codec;

    @Option(
            names = "--output-format",
            paramLabel = "text|seq",
            description = "Write the parts of -O as text, or as SequenceFiles.")
    Format format = Format.TEXT;

    @Option(names = "--chart", description = "Draw bars beside the counts or aggregates.")
    boolean chart;

    Output output(Console console) {
        require(file == null || directory == null, "give -o or -O, not both");
        if (directory != null) {
            return new Output.Directory(
                    directory,
                    format == Format.SEQ
                            ? new SequenceFileParts(compression())
                            : new PartFormat.TextParts(compression()));
        }
        require(
                codec == null && format == Format.TEXT,
                "--compress and --output-format apply to the parts of -O; -o compresses by the file's name");
        return file == null || file.equals("-") ? new Output.Stream(console.out()) : new Output.File(file);
    }

    WriteOptions writing() {
        require(delimiter == null || delimiter.isCharacter(), "-T takes one character or 'tab'");
        return new WriteOptions(delimiter, Columns.of(select), !noHeader);
    }

    private Compression compression() {
        return switch (codec == null ? "none" : codec.toLowerCase(Locale.ROOT)) {
            case "none" -> Compression.NONE;
            case "gz", "gzip" -> Compression.GZIP;
            case "bz2", "bzip2" -> Compression.BZIP2;
            case "xz" -> Compression.XZ;
            case "zst", "zstd" -> Compression.ZSTD;
            default -> throw MillraceException.wrongCall("--compress takes gz, bz2, xz or zst, not '" + codec + "'");
        };
    }
}
