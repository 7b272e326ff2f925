package io.millrace.cli;

import static io.millrace.cli.Arguments.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.format.Delimiter;
import io.millrace.format.NumberStyle;
import io.millrace.format.ReadOptions;
import io.millrace.job.Count;
import io.millrace.job.Stats;
import io.millrace.job.WordCount;
import io.millrace.pipeline.Job;
import io.millrace.run.Output;
import io.millrace.source.FileText;
import io.millrace.storage.Location;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.output.TeeOutputStream;

/**
 * The output of a command with {@code --chart}. On a terminal the chart stands for the result. A pipe or a file gets the
 * result as ever, and the chart goes to standard error.
 */
final class ChartedOutput {
    private static final int MOST_ROWS = 1000;

    private final Console console;
    private final Output target;
    private final boolean replacesResult;
    private final Chart chart;
    private final FirstRows firstRows = new FirstRows();

    ChartedOutput(Console console, Job job, Output target, InputOptions input, OutputOptions output) {
        require(
                job instanceof WordCount || job instanceof Count || job instanceof Stats,
                "--chart draws counts or aggregates: it works with wordcount, count, stats, avg and maxtemp");
        require(!(target instanceof Output.Directory), "--chart works with standard output or -o, not with -O");
        this.console = console;
        this.target = target;
        Terminal terminal = console.terminal();
        replacesResult = target instanceof Output.Stream && terminal.showsOut();
        ReadOptions spelling = ReadOptions.builder()
                .delimiter(Stream.of(output.delimiter, input.delimiter)
                        .filter(delimiter -> delimiter != null && delimiter.isCharacter())
                        .findFirst()
                        .orElse(job instanceof WordCount && target instanceof Output.Stream ? Delimiter.TAB : null))
                .numbers(new NumberStyle(input.decimalComma, List.of()))
                .build();
        chart = new Chart(spelling, terminal.columns(), replacesResult ? terminal.outStyle() : terminal.errStyle());
    }

    /** Where the job is to write. */
    Output output() {
        if (target instanceof Output.Stream out) {
            return new Output.Stream(replacesResult ? firstRows : new TeeOutputStream(out.stream(), firstRows));
        }
        return target;
    }

    /** Draws what the job has written since the last time. */
    void draw() {
        if (target instanceof Output.File file) {
            readBack(file.path());
        }
        PrintStream screen = replacesResult ? new PrintStream(console.out(), true, UTF_8) : console.err();
        long lines = firstRows.lines;
        takeLines().forEach(screen::println);
        if (lines > MOST_ROWS) {
            console.say("the chart shows the first " + MOST_ROWS + " of " + lines + " lines");
        }
    }

    /** The chart of what the job has written to the stream since the last time. */
    List<String> takeLines() {
        List<String> lines = chart.lines(Text.of(firstRows.kept.toByteArray()));
        firstRows.clear();
        return lines;
    }

    private void readBack(String path) {
        try (InputStream in =
                FileText.of(Location.of(path), ReadOptions.DEFAULT).open(0)) {
            in.transferTo(firstRows);
        } catch (IOException e) {
            throw MillraceException.failure(path, e);
        }
    }

    /** Keeps the first lines, and counts them all. */
    private static final class FirstRows extends OutputStream {
        final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        long lines;

        void clear() {
            kept.reset();
            lines = 0;
        }

        @Override
        public void write(int value) {
            if (lines < MOST_ROWS) {
                kept.write(value);
            }
            lines += value == '\n' ? 1 : 0;
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            for (int at = start; at < start + length; at++) {
                write(bytes[at]);
            }
        }
    }
}
