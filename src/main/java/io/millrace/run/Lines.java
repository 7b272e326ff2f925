package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.format.Dialect;
import io.millrace.format.Layout;
import io.millrace.format.PreambleReader;
import io.millrace.format.ReadOptions;
import io.millrace.format.Reading;
import io.millrace.source.Container;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/**
 * A stream of rows, a string each, as an input of a {@link Step}.
 *
 * @param header a line that names the columns, and shows their delimiter unless the options give one. A parallel stream
 *     has no first rows to learn these from, so a job that reads columns needs it, except in an access log.
 * @param options as for a file; those that concern a file's encoding and first lines do not apply
 */
public record Lines(DataStream<String> strings, @Nullable String header, ReadOptions options) {
    public static Lines of(DataStream<String> strings) {
        return new Lines(strings, null, ReadOptions.DEFAULT);
    }

    public Lines withHeader(String newHeader) {
        return new Lines(strings, newHeader, options);
    }

    public Lines with(ReadOptions newOptions) {
        return new Lines(strings, header, newOptions);
    }

    Dataset dataset() {
        return new Dataset(List.of(), options.toBuilder().header(header != null).build(), Container.TEXT);
    }

    Layout layout(Reading reading) {
        if (header == null && reading.splitsRows() && !(options.dialect() instanceof Dialect.AccessLog)) {
            throw MillraceException.wrongCall(
                    "name the columns of the stream, as in Lines.of(stream).withHeader(\"city,amount\")");
        }
        Text firstLine = Text.of((header == null ? "-" : header) + "\n");
        return PreambleReader.read("the header", firstLine.slice(), 0, reading).layout();
    }
}
