package org.example.jobs;

import java.io.IOException;
import java.util.Arrays;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** The five greatest words, which each task gathers and emits only from its cleanup. */
@SuppressWarnings("SameNameButDifferent") // Hadoop programs call both contexts Context.
public final class TopWords {
    private TopWords() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        settings.setInt("top.k", 5);
        Job job = Suite.newJob(settings, new Path(inputs, "text"), output);
        job.setMapperClass(LocalTop.class);
        job.setReducerClass(GlobalTop.class);
        job.setOutputKeyClass(NullWritable.class);
        job.setOutputValueClass(Text.class);
        return Suite.finish(job);
    }

    private static void keep(String word, NavigableSet<String> top, int limit) {
        top.add(word);
        if (top.size() > limit) {
            top.pollFirst();
        }
    }

    public static final class LocalTop extends Mapper<LongWritable, Text, NullWritable, Text> {
        private final TreeSet<String> top = new TreeSet<>();
        private int limit;

        @Override
        protected void setup(Context context) {
            limit = context.getConfiguration().getInt("top.k", 0);
            context.getCounter(
                            "files",
                            ((FileSplit) context.getInputSplit()).getPath().getName())
                    .increment(1);
        }

        @Override
        protected void map(LongWritable offset, Text line, Context context) {
            Arrays.stream(line.toString().split(" ")).forEach(word -> keep(word, top, limit));
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            for (String word : top) {
                context.write(NullWritable.get(), new Text(word));
            }
        }
    }

    public static final class GlobalTop extends Reducer<NullWritable, Text, NullWritable, Text> {
        private final TreeSet<String> top = new TreeSet<>();

        @Override
        protected void reduce(NullWritable nothing, Iterable<Text> words, Context context) {
            words.forEach(word ->
                    keep(word.toString(), top, context.getConfiguration().getInt("top.k", 0)));
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            for (String word : top.descendingSet()) {
                context.write(NullWritable.get(), new Text(word));
            }
        }
    }
}
