package io.millrace.hadoop.task;

import java.io.IOException;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.util.IOUtils;

/** An operator that runs some of a job's tasks, and reports their counters once they have all succeeded. */
abstract class HostOperator<T> extends AbstractStreamOperator<T> {
    private static final long serialVersionUID = 1;

    final JobSpec spec;
    transient TaskHost host;

    HostOperator(JobSpec spec) {
        this.spec = spec;
    }

    @Override
    public void open() throws IOException {
        host = new TaskHost(spec, getRuntimeContext());
    }

    final int index() {
        return getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
    }

    @Override
    public void finish() {
        host.reportCounters();
    }

    @Override
    public void close() throws Exception {
        IOUtils.closeQuietly(host);
        super.close();
    }
}
