package io.millrace.hadoop.driver;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.hadoop.mapreduce.ClusterMetrics;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobPriority;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.security.Credentials;
import org.jspecify.annotations.Nullable;

/**
 * What a driver takes for its cluster. A job has ended when its submission returns: so no driver waits out Hadoop's
 * polling interval, and one that exits without waiting still gets its output.
 */
final class FlinkProtocol extends BareProtocol {
    private final JobRunner runner;
    private final Path home;
    private final Consumer<JobOutcome> listener;
    private final String tracker = Long.toString(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE));
    private final AtomicInteger lastNumber = new AtomicInteger();
    private final Map<JobID, Ended> jobs = new ConcurrentHashMap<>();

    FlinkProtocol(JobRunner runner, Path home, Consumer<JobOutcome> listener) {
        this.runner = runner;
        this.home = home;
        this.listener = listener;
    }

    @Override
    public JobID getNewJobID() {
        return new JobID(tracker, lastNumber.incrementAndGet());
    }

    /** One job at a time, since each takes all the slots, and its cache files' names in the working directory. */
    @Override
    public synchronized JobStatus submitJob(JobID id, String stagingDirectory, Credentials credentials)
            throws IOException, InterruptedException {
        try (StagedJob job = StagedJob.read(id, stagingDirectory, credentials)) {
            Ended ended = new Ended(job, runner.run(job));
            jobs.put(id, ended);
            listener.accept(ended.outcome);
            return ended;
        }
    }

    @Override
    public @Nullable JobStatus getJobStatus(JobID id) {
        return jobs.get(id);
    }

    @Override
    public JobStatus[] getAllJobs() {
        return jobs.values().toArray(JobStatus[]::new);
    }

    @Override
    public @Nullable Counters getJobCounters(JobID id) {
        Ended job = jobs.get(id);
        return job == null ? null : new Counters(job.outcome.counters());
    }

    /** One machine, as under the local runner. Programs size their jobs by these numbers. */
    @Override
    public ClusterMetrics getClusterMetrics() {
        return new ClusterMetrics(0, 0, 0, 0, 0, 0, 1, 1, jobs.size(), 1, 0, 0);
    }

    @Override
    public String getSystemDir() {
        return new org.apache.hadoop.fs.Path(home.toUri()).toString();
    }

    @Override
    public String getStagingAreaDir() {
        return new org.apache.hadoop.fs.Path(getSystemDir(), "staging").toString();
    }

    @Override
    public String getJobHistoryDir() {
        return getSystemDir();
    }

    @Override
    public String getFilesystemName() {
        return "file:///";
    }

    private static final class Ended extends JobStatus {
        private final JobOutcome outcome;

        Ended(StagedJob job, JobOutcome outcome) {
            super(
                    job.id(),
                    1,
                    1,
                    1,
                    1,
                    outcome.failure() == null ? State.SUCCEEDED : State.FAILED,
                    JobPriority.DEFAULT,
                    job.settings().getUser(),
                    job.settings().getJobName(),
                    job.settingsFile().toString(),
                    "");
            this.outcome = outcome;
            setFinishTime(System.currentTimeMillis());
            setStartTime(getFinishTime() - outcome.time().toMillis());
            setFailureInfo(Objects.requireNonNullElse(outcome.failure(), ""));
        }
    }
}
