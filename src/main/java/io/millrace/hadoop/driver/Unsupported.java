package io.millrace.hadoop.driver;

import io.millrace.core.MillraceException;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The features that would change what a job does, and that Millrace does not have. Mere tuning is passed over. */
enum Unsupported {
    PIPES("Hadoop Pipes", "mapreduce.pipes.executable", ""),
    SKIPPING_RECORDS("skipping bad records", "mapreduce.map.skip.maxrecords", "0"),
    SKIPPING_GROUPS("skipping bad records", "mapreduce.reduce.skip.maxgroups", "0"),
    FAILED_MAPS("tolerating failed tasks", MRJobConfig.MAP_FAILURES_MAX_PERCENT, "0"),
    FAILED_REDUCES("tolerating failed tasks", MRJobConfig.REDUCE_FAILURES_MAXPERCENT, "0"),
    ENCRYPTED_SPILLS("encrypting intermediate data", MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, "false"),
    END_NOTIFICATION("notification of a job's end", MRJobConfig.MR_JOB_END_NOTIFICATION_URL, ""),
    COLLECTOR(
            "a map output collector of the job's own",
            MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR,
            "org.apache.hadoop.mapred.MapTask$MapOutputBuffer"),
    SHUFFLE("a shuffle plugin", MRConfig.SHUFFLE_CONSUMER_PLUGIN, "org.apache.hadoop.mapreduce.task.reduce.Shuffle");

    private final String feature;
    private final String setting;
    private final String off;

    Unsupported(String feature, String setting, String off) {
        this.feature = feature;
        this.setting = setting;
        this.off = off;
    }

    static void refuseAny(JobConf job) {
        for (Unsupported candidate : values()) {
            if (!job.getTrimmed(candidate.setting, candidate.off).equals(candidate.off)) {
                throw refusal(candidate.feature, candidate.setting);
            }
        }
        if (wouldRecordZstdCodec(job)) {
            throw refusal("Zstandard in any output but text", FileOutputFormat.COMPRESS_CODEC);
        }
    }

    /** A SequenceFile names its codec's class, and Hadoop could not read one that named Millrace's. */
    private static boolean wouldRecordZstdCodec(JobConf job) {
        String format = job.get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, job.get("mapred.output.format.class"));
        return job.getBoolean(FileOutputFormat.COMPRESS, false)
                && ZStandardCodec.class.getName().equals(job.getTrimmed(FileOutputFormat.COMPRESS_CODEC))
                && !ZStandardCodec.isNativeCodeLoaded()
                && format != null
                && !format.endsWith(".TextOutputFormat");
    }

    private static MillraceException refusal(String feature, String setting) {
        return MillraceException.wrongCall(feature + " is not supported, and the job asks for it with " + setting);
    }
}
