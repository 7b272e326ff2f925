package org.example.jobs;

import java.io.IOException;
import org.apache.commons.lang.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Hands its mapper a setting through a static field, which works only where both share a JVM. */
public final class StaticFromDriver {
    private static String wanted = "never set";

    private StaticFromDriver() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        wanted = "w1";
        Job job = WordCounts.count(settings, new Path(inputs, "text"), output);
        job.setMapperClass(Matches.class);
        return Suite.finish(job);
    }

    public static final class Matches extends Mapper<LongWritable, Text, Text, IntWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(new Text(wanted), new IntWritable(StringUtils.countMatches(line.toString(), wanted)));
        }
    }
}
