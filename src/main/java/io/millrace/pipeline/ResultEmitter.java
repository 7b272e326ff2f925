package io.millrace.pipeline;

import io.millrace.core.Slice;
import io.millrace.format.Heading;
import io.millrace.format.RowWriter;
import io.millrace.format.Writing;
import java.util.function.Consumer;

/** Emits what a {@link RowWriter} writes as the {@link Result} of a task. */
final class ResultEmitter {
    private final RowWriter writer;
    private final Result.Form form;
    private final Consumer<Result> out;
    private long rank;

    ResultEmitter(Writing writing, Heading heading, long rank, Consumer<Result> out) {
        this.out = out;
        this.rank = rank;
        writer = new RowWriter(writing, heading, this::emit);
        form = new Result.Form(writer.header(), writer.dialect());
    }

    RowWriter writer() {
        return writer;
    }

    void moveTo(long newRank) {
        if (newRank != rank) {
            writer.flush();
            rank = newRank;
        }
    }

    /** Emits the rows so far, then an account that adds their number to the report. */
    void account(boolean publishes, Report report) {
        writer.flush();
        out.accept(new Result.Account(publishes, form, report.plus(Report.of(writer.takeTally()))));
    }

    private void emit(Slice rows) {
        out.accept(new Result.Block(rank, form, rows));
    }
}
