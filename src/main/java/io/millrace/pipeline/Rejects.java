package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.core.TextKeys;
import io.millrace.format.BadRow;
import io.millrace.format.Delimiter;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.ReadOptions;
import io.millrace.format.Reading;
import io.millrace.format.RowWriter;
import io.millrace.format.Rows;
import io.millrace.format.WriteOptions;
import io.millrace.format.Writing;
import io.millrace.sink.Destination;
import io.millrace.source.FileContext;
import java.util.List;

/**
 * Lists bad rows in input order, each with its path, line, cause and text. The list is a result like any other, so it is
 * as exact, and as safe from crashes.
 */
record Rejects(Writing writing) implements Stage, Presentation {
    static Rejects to(Destination destination) {
        Delimiter delimiter = Reading.isCsv(destination.location().name()) ? Delimiter.COMMA : Delimiter.TAB;
        return new Rejects(new Writing(WriteOptions.DEFAULT, ReadOptions.DEFAULT, delimiter, List.of(), false));
    }

    static void add(FileContext file, long offset, long line, BadRow row, EntrySink entries) {
        ByteBuilder position = new ByteBuilder().append(file.input());
        TextKeys.append(file.place().slice(), position).appendBigEndian(offset, Rows.OFFSET_BYTES);
        ByteBuilder fields = new ByteBuilder()
                .appendSized(Text.of(file.name()).slice())
                .appendSized(Text.of(Long.toString(line)).slice())
                .appendSized(Text.of(row.fault().cause()).slice())
                .appendSized(row.text().slice());
        entries.add(position, fields);
    }

    @Override
    public String name() {
        return "rejects";
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.built(Layout.LINES, List.of(), "path", "line", "cause", "text");
    }

    @Override
    public void reduce(Entries entries, ReduceContext context) {
        RowWriter out = context.results();
        Slice field = new Slice();
        while (entries.next()) {
            for (Slice fields = entries.value(); !fields.isEmpty(); ) {
                out.field(fields.takeSized(field));
            }
            out.endRow();
        }
    }
}
