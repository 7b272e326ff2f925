package io.millrace.pipeline;

import io.millrace.core.MillraceException;
import io.millrace.sink.Destination;
import io.millrace.sink.PartWriter;
import io.millrace.sink.Workspace;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.IOUtils;

/** Writes result rows to hidden parts, and hands those to the committer with each account. */
final class WriteOperator extends AbstractStreamOperator<Receipt> implements OneInputStreamOperator<Result, Receipt> {
    private static final long serialVersionUID = 1;

    private final Destination destination;
    private final Workspace workspace;
    private transient PartWriter writer;

    WriteOperator(Destination destination, Workspace workspace) {
        this.destination = destination;
        this.workspace = workspace;
    }

    @Override
    public void open() {
        writer = new PartWriter(destination, workspace);
    }

    @Override
    public void processElement(StreamRecord<Result> record) {
        try {
            write(record.getValue());
        } catch (MillraceException e) {
            throw new SuppressRestartsException(e);
        }
    }

    private void write(Result result) {
        if (result instanceof Result.Block block) {
            writer.write(block.rank(), block.form().header(), block.form().dialect(), block.rows());
        } else {
            output.collect(new StreamRecord<>(new Receipt((Result.Account) result, writer.takeParts())));
        }
    }

    @Override
    public void close() throws Exception {
        IOUtils.closeQuietly(writer);
        super.close();
    }
}
