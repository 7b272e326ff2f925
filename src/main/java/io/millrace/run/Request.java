package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.format.WriteOptions;
import io.millrace.pipeline.Job;
import io.millrace.runtime.RunOptions;
import io.millrace.sink.PartFormat;
import io.millrace.source.SplitPlanner;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job, with what it reads and where it writes.
 *
 * <pre>{@code
 * Request.of(new WordCount(), Dataset.of("books")).toFile("counts.tsv").build().run();
 * }</pre>
 *
 * @param overwrite whether an existing result may be replaced
 * @param skipBad whether to go on without bad rows
 * @param rejects a file in which to list bad rows, which implies going on without them
 * @param summary a file in which the caller will write what the job did, so that a wrong place is refused in time
 * @param splitSize the bytes that a reader takes at a time, or {@link SplitPlanner#AUTOMATIC}
 */
public record Request(
        Job job,
        List<Dataset> inputs,
        InputStream standardInput,
        Output output,
        WriteOptions writing,
        boolean overwrite,
        boolean skipBad,
        @Nullable String rejects,
        @Nullable Path summary,
        long splitSize,
        RunOptions running) {

    public Request {
        if (inputs.size() != job.needs().size()) {
            throw MillraceException.wrongCall("the job takes " + job.needs().size() + " inputs, not " + inputs.size());
        }
    }

    public static Builder of(Job job, Dataset... inputs) {
        return new Builder(job, List.of(inputs));
    }

    /**
     * Runs the job in batch mode.
     *
     * @throws MillraceException if the request is wrong, or the job fails
     */
    public Outcome run() {
        return BatchRun.run(this, RunListener.NONE);
    }

    /**
     * Runs the job in batch mode, and returns its rows in order instead of writing them.
     *
     * @param type {@code String} or a record, as for a {@link Step}
     * @throws MillraceException if the request is wrong, the job fails, or a row does not fit the type
     */
    public <T> List<T> collect(Class<T> type) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        writtenFor(type, new Output.Stream(text)).run();
        List<T> rows = new ArrayList<>();
        rowType(type).newReader(rows::add).accept(Slice.copyOf(text.toByteArray()));
        return rows;
    }

    /**
     * Runs the job in streaming mode, and keeps the output up to date. A {@link WatchRun} can also be followed and
     * stopped.
     *
     * @throws MillraceException if the request is wrong, the state is refused, or the job fails
     */
    public void watch(WatchOptions options) {
        new WatchRun(this, options, WatchListener.NONE).run();
    }

    /** The same request, with its result spelled so that it can be read back as rows of a type. */
    Request writtenFor(Class<?> type, Output target) {
        WriteOptions spelling = rowType(type).writing(writing);
        return new Request(
                job, inputs, standardInput, target, spelling, overwrite, skipBad, rejects, summary, splitSize, running);
    }

    private <T> RowType<T> rowType(Class<T> type) {
        return new RowType<>(type, inputs.get(0).options().numbers());
    }

    /** Starts from standard output and the defaults; see {@link Request} for each setting. */
    public static final class Builder {
        private final Job job;
        private final List<Dataset> inputs;
        private InputStream standardInput = System.in;
        private Output output = new Output.Stream(System.out);
        private WriteOptions writing = WriteOptions.DEFAULT;
        private boolean overwrite;
        private boolean skipBad;
        private @Nullable String rejects;
        private @Nullable Path summary;
        private long splitSize = SplitPlanner.AUTOMATIC;
        private RunOptions running = RunOptions.DEFAULT;

        private Builder(Job job, List<Dataset> inputs) {
            this.job = job;
            this.inputs = inputs;
        }

        public Builder standardInput(InputStream standardInput) {
            this.standardInput = standardInput;
            return this;
        }

        public Builder to(Output output) {
            this.output = output;
            return this;
        }

        public Builder toFile(String path) {
            return to(new Output.File(path));
        }

        public Builder toDirectory(String path) {
            return to(new Output.Directory(path, PartFormat.PLAIN));
        }

        public Builder toStream(OutputStream stream) {
            return to(new Output.Stream(stream));
        }

        public Builder writing(WriteOptions writing) {
            this.writing = writing;
            return this;
        }

        public Builder overwrite(boolean overwrite) {
            this.overwrite = overwrite;
            return this;
        }

        public Builder skipBad(boolean skipBad) {
            this.skipBad = skipBad;
            return this;
        }

        public Builder rejects(@Nullable String rejects) {
            this.rejects = rejects;
            return this;
        }

        public Builder summary(@Nullable Path summary) {
            this.summary = summary;
            return this;
        }

        public Builder splitSize(long splitSize) {
            this.splitSize = splitSize;
            return this;
        }

        public Builder running(RunOptions running) {
            this.running = running;
            return this;
        }

        public Request build() {
            return new Request(
                    job,
                    inputs,
                    standardInput,
                    output,
                    writing,
                    overwrite,
                    skipBad,
                    rejects,
                    summary,
                    splitSize,
                    running);
        }
    }
}
