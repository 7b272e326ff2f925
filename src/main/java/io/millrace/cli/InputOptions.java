package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.format.Condition;
import io.millrace.format.Delimiter;
import io.millrace.format.Dialect;
import io.millrace.format.NumberStyle;
import io.millrace.format.Quoting;
import io.millrace.format.ReadOptions;
import io.millrace.hadoop.SequenceFiles;
import io.millrace.run.Dataset;
import io.millrace.source.Container;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.configuration.MemorySize;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read rows: options of every command. */
final class InputOptions {
    enum Format {
        LOG,
        SEQ
    }

    @Option(
            names = {"-t", "--delimiter"},
            paramLabel = "CHAR",
            description = "A character, 'tab' or 'blanks'. By default each file's first rows decide.")
    @Nullable
    Delimiter delimiter;

    @Option(
            names = {"-H", "--header"},
            description = "Each file starts with a header. Naming a column implies this.")
    boolean header;

    @Option(
            names = "--where",
            paramLabel = "'COL OP VALUE'",
            description = "Keep rows that pass; OP is = != < <= > >= ~ !~. Repeatable.")
    List<Condition> where = new ArrayList<>();

    @Option(names = "--skip", paramLabel = "N", description = "Skip the first N lines of each file.")
    int skip;

    @Option(names = "--quotes", description = "Apply CSV quoting, even with tabs or blanks.")
    boolean quotes;

    @Option(names = "--no-quotes", description = "Read quotes as text.")
    boolean noQuotes;

    @Option(names = "--fixed", paramLabel = "RANGES", description = "Cut columns by position, such as 16-19,88-92.")
    Dialect.@Nullable Fixed fixed;

    @Option(names = "--format", paramLabel = "log|seq", description = "Read access logs, or Hadoop SequenceFiles.")
    @Nullable
    Format format;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The character set of files with no byte-order mark (UTF-8).")
    Charset encoding = StandardCharsets.UTF_8;

    @Option(names = "--decimal-comma", description = "Read 1.200,50 and write 1200,5.")
    boolean decimalComma;

    @Option(names = "--null", paramLabel = "WORD", description = "Another word for a missing number. Repeatable.")
    List<String> nullWords = new ArrayList<>();

    @Option(names = "--skip-bad", description = "Go on without bad rows, and count them.")
    boolean skipBad;

    @Option(names = "--rejects", paramLabel = "FILE", description = "Go on without bad rows, and list them there.")
    @Nullable
    String rejects;

    @Option(names = "--max-row-size", paramLabel = "SIZE", description = "The longest row (64mb).")
    MemorySize maxRowSize = new MemorySize(ReadOptions.DEFAULT.maxRowSize());

    Dataset dataset(List<String> paths) {
        require(!(quotes && noQuotes), "--quotes and --no-quotes contradict each other");
        require(
                Stream.of(delimiter, fixed, format).filter(Objects::nonNull).count() <= 1,
                "give only one of -t, --fixed and --format");
        ReadOptions options = ReadOptions.builder()
                .encoding(encoding)
                .dialect(format == Format.LOG ? new Dialect.AccessLog() : fixed)
                .delimiter(delimiter)
                .quoting(quotes ? Quoting.ALWAYS : noQuotes ? Quoting.NEVER : Quoting.BY_DELIMITER)
                .header(header)
                .skip(skip)
                .numbers(new NumberStyle(decimalComma, List.copyOf(nullWords)))
                .where(where)
                .maxRowSize(maxRowSize.getBytes())
                .build();
        return new Dataset(paths, options, format == Format.SEQ ? new SequenceFiles() : Container.TEXT);
    }
}
