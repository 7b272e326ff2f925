package io.millrace.cli;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.job.WordCount;
import io.millrace.pipeline.Job;
import io.millrace.source.FileText;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "wordcount",
        header = {
            "Count each word.",
            "",
            "  millrace wordcount books/",
            "  millrace wordcount --letters -i --top 10 books/",
            ""
        })
final class WordCountCommand extends JobCommand {
    @Option(
            names = "--letters",
            description = "A word is a run of Unicode letters and marks, not a run between blanks.")
    boolean letters;

    @Option(names = "--stop-words", paramLabel = "FILE", description = "Do not count the words of this file.")
    @Nullable
    String stopWords;

    @Mixin
    FrequencyOptions counting = new FrequencyOptions();

    @Override
    Job job() {
        return new WordCount(letters, counting.ignoreCase, readStopWords(), counting.frequencies());
    }

    private Text readStopWords() {
        if (stopWords == null) {
            return Text.EMPTY;
        }
        try (InputStream in = open(Location.of(stopWords))) {
            return Text.of(BOMInputStream.builder().setInputStream(in).get().readAllBytes());
        } catch (IOException e) {
            throw MillraceException.wrongCall("--stop-words " + stopWords + ": " + MillraceException.reason(e));
        }
    }

    /** Reads a file as the inputs are read. That opens it twice, which a pipe does not allow. */
    private InputStream open(Location file) throws IOException {
        boolean pipe =
                file.info().filter(info -> info.kind() == FileInfo.Kind.STREAM).isPresent();
        return pipe
                ? file.read(0)
                : FileText.of(file, datasets().get(0).options()).open(0);
    }
}
