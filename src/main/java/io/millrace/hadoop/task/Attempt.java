package io.millrace.hadoop.task;

import java.io.IOException;
import org.apache.flink.util.function.ThrowingConsumer;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;

/** One run of a map or reduce task. What it writes is committed only if it succeeds. */
final class Attempt {
    final JobConf job;
    final TaskAttemptID id;
    final TaskReporter reporter = new TaskReporter();
    final Api api;
    final OutputCommitter committer;

    private final TaskAttemptContextImpl context;

    /** Takes over the configuration. */
    Attempt(JobConf job, TaskAttemptID id) throws Exception {
        this.job = job;
        this.id = id;
        boolean maps = id.getTaskType() == TaskType.MAP;
        job.set(MRJobConfig.ID, id.getJobID().toString());
        job.set(MRJobConfig.TASK_ID, id.getTaskID().toString());
        job.set(MRJobConfig.TASK_ATTEMPT_ID, id.toString());
        job.setBoolean(MRJobConfig.TASK_ISMAP, maps);
        job.setInt(MRJobConfig.TASK_PARTITION, number());
        job.setBoolean(MRJobConfig.SKIP_RECORDS, false);
        api = Api.of(maps ? job.getUseNewMapper() : job.getUseNewReducer());
        context = new TaskAttemptContextImpl(job, id);
        committer = api.newCommitter(context);
        Path output = FileOutputFormat.getOutputPath(job);
        if (output != null) {
            FileOutputFormat.setWorkOutputPath(
                    job, committer instanceof FileOutputCommitter files ? files.getTaskAttemptPath(context) : output);
        }
    }

    int number() {
        return id.getTaskID().getId();
    }

    void count(TaskCounter counter, long amount) {
        reporter.incrCounter(counter, amount);
    }

    Counters run(ThrowingConsumer<Attempt, Exception> task) throws Exception {
        committer.setupTask(context);
        try {
            task.accept(this);
            if (committer.needsTaskCommit(context)) {
                committer.commitTask(context);
            }
            return reporter.counters();
        } catch (Throwable failure) {
            try {
                committer.abortTask(context);
            } catch (IOException e) {
                failure.addSuppressed(e);
            }
            throw failure;
        }
    }
}
