package org.example.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * A driver that runs every sample program on the inputs in one directory, each into a directory of its own beside a
 * file of its counters. It knows nothing of Millrace.
 */
public final class Suite {
    public static final Map<String, Sample> SAMPLES = new TreeMap<>(Map.ofEntries(
            Map.entry("combiner", WordCounts::withCombiner),
            Map.entry("emptyInput", WordCounts::ofNothing),
            Map.entry("chained", WordCounts::ranked),
            Map.entry("topK", TopWords::run),
            Map.entry("secondarySort", SecondarySort::run),
            Map.entry("taggedJoin", TaggedJoin::run),
            Map.entry("multipleOutputs", Sorting::intoFiles),
            Map.entry("customFormats", CustomFormats::run),
            Map.entry("cacheAndLibraries", SideData::run),
            Map.entry("markAndReset", Shares::run),
            Map.entry("staticSetByDriver", StaticFromDriver::run),
            Map.entry("oldApi", OldIndex::run),
            Map.entry("oldApiMapOnly", OldIndex::mapOnly),
            Map.entry("streaming", Streams::run)));

    /** Runs a program, and returns the counters of its last job. */
    @FunctionalInterface
    public interface Sample {
        Counters run(Configuration settings, Path inputs, Path output) throws Exception;
    }

    private Suite() {}

    public static void main(String[] arguments) throws Exception {
        Configuration settings = new Configuration();
        String[] paths = new GenericOptionsParser(settings, arguments).getRemainingArgs();
        settings.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 10);
        settings.setInt(Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, 10);
        settings.setLong(FileInputFormat.SPLIT_MAXSIZE, 8000);
        for (Map.Entry<String, Sample> sample : SAMPLES.entrySet()) {

            Path home = new Path(paths[1], sample.getKey());
            Counters counters =
                    sample.getValue().run(new Configuration(settings), new Path(paths[0]), new Path(home, "out"));
            try (OutputStream out = home.getFileSystem(settings).create(new Path(home, "counters"))) {
                out.write(describe(counters).getBytes(UTF_8));
            }
        }
    }

    private static String describe(Counters counters) {
        Set<String> lines = new TreeSet<>();
        for (CounterGroup group : counters) {
            for (Counter counter : group) {
                boolean own = !group.getName()
                        .matches("org\\.apache\\.hadoop\\.mapreduce\\.(lib\\.\\w+\\.File.*|\\w+)|Shuffle Errors");
                boolean records =
                        counter.getName().matches("(MAP|COMBINE|REDUCE)_(INPUT|OUTPUT)_(RECORDS|GROUPS|BYTES)");
                if (own || (records && counter.getValue() > 0)) {
                    lines.add(group.getName() + " " + counter.getName() + " " + counter.getValue());
                }
            }
        }
        return String.join("\n", lines);
    }

    /** A job from text to counts, unless the caller says otherwise. */
    static Job newJob(Configuration settings, Path input, Path output) throws IOException {
        Job job = Job.getInstance(settings, output.getParent().getName());
        job.setJarByClass(Suite.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, input);
        FileOutputFormat.setOutputPath(job, output);
        return job;
    }

    static Counters finish(Job job) throws Exception {
        if (!job.waitForCompletion(true)) {
            throw new IOException(job.getJobName() + " failed");
        }
        return job.getCounters();
    }
}
