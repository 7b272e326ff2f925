package io.millrace.hadoop.driver;

import io.millrace.hadoop.task.JobFiles;
import io.millrace.hadoop.task.JobSpec;
import io.millrace.runtime.FileSystemOptions;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.hadoop.mapreduce.split.SplitMetaInfoReader;
import org.apache.hadoop.security.Credentials;

/** A job as Hadoop's client leaves it for the cluster: its settings, its splits and its files, in one directory. */
record StagedJob(JobID id, Path directory, JobConf settings) implements Closeable {
    static StagedJob read(JobID id, String directory, Credentials credentials) {
        JobConf settings = new JobConf(false);
        settings.addResource(JobSubmissionFiles.getJobConfPath(new Path(directory)));
        settings.setCredentials(credentials);
        return new StagedJob(org.apache.hadoop.mapred.JobID.downgrade(id), new Path(directory), settings);
    }

    Path settingsFile() {
        return JobSubmissionFiles.getJobConfPath(directory);
    }

    /** Unless the job is embedded, the file systems' credentials stay behind. */
    JobSpec toSpec(JobFiles files, boolean embedded) throws IOException {
        Map<String, String> shipped = new HashMap<>();
        for (Map.Entry<String, String> setting : settings) {
            if (embedded || !FileSystemOptions.isCredential(setting.getKey())) {
                shipped.put(setting.getKey(), setting.getValue());
            }
        }
        byte[] credentials = WritableUtils.toByteArray(settings.getCredentials());
        return new JobSpec(id.toString(), shipped, credentials, readSplits(), settings.getNumReduceTasks(), files);
    }

    private List<byte[]> readSplits() throws IOException {
        FileSystem local = FileSystem.getLocal(settings);
        byte[] all;
        try (InputStream in = local.open(JobSubmissionFiles.getJobSplitFile(directory))) {
            all = in.readAllBytes();
        }
        TaskSplitMetaInfo[] index = SplitMetaInfoReader.readSplitMetaInfo(id, local, settings, directory);
        List<byte[]> splits = new ArrayList<>();
        for (int number = 0; number < index.length; number++) {
            long end = number + 1 < index.length ? index[number + 1].getStartOffset() : all.length;
            splits.add(Arrays.copyOfRange(all, (int) index[number].getStartOffset(), (int) end));
        }
        return splits;
    }

    /** Keeps the settings, which Hadoop's client reads again when a driver looks a job up. */
    @Override
    public void close() throws IOException {
        FileSystem local = FileSystem.getLocal(settings);
        for (FileStatus entry : local.listStatus(directory)) {
            if (!entry.getPath().getName().equals(settingsFile().getName())) {
                local.delete(entry.getPath(), true);
            }
        }
    }
}
