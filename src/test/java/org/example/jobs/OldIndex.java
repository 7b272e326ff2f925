package org.example.jobs;

import java.io.IOException;
import java.util.Iterator;
import org.apache.commons.lang.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Partitioner;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;
import org.apache.hadoop.mapreduce.Counters;

/** In the old API: how often each file has words of each length, with every part that a job can bring. */
public final class OldIndex {
    private OldIndex() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws IOException {
        JobConf job = newJob(settings, inputs, output);
        job.setCombinerClass(Sum.class);
        job.setReducerClass(Totals.class);
        job.setPartitionerClass(ByFile.class);
        job.setOutputValueGroupingComparator(SameFile.class);
        job.setNumReduceTasks(2);
        MultipleOutputs.addNamedOutput(job, "groups", TextOutputFormat.class, Text.class, IntWritable.class);
        return new Counters(JobClient.runJob(job).getCounters());
    }

    static Counters mapOnly(Configuration settings, Path inputs, Path output) throws IOException {
        JobConf job = newJob(settings, inputs, output);
        job.setNumReduceTasks(0);
        return new Counters(JobClient.runJob(job).getCounters());
    }

    private static JobConf newJob(Configuration settings, Path inputs, Path output) {
        JobConf job = new JobConf(settings, OldIndex.class);
        job.setMapperClass(Lengths.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(inputs, "text"));
        FileOutputFormat.setOutputPath(job, output);
        return job;
    }

    public static final class Lengths extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
        private String file;
        private OutputCollector<Text, IntWritable> output;

        @Override
        public void configure(JobConf job) {
            file = new Path(job.get("map.input.file")).getName();
        }

        @Override
        public void map(LongWritable offset, Text line, OutputCollector<Text, IntWritable> out, Reporter reporter)
                throws IOException {
            output = out;
            reporter.incrCounter("lines", file, 1);
            for (String word : StringUtils.split(line.toString())) {
                out.collect(new Text(file + " " + word.length()), new IntWritable(1));
            }
        }

        @Override
        public void close() throws IOException {
            output.collect(new Text(file + " closed"), new IntWritable(1000));
        }
    }

    public static class Sum extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        public void reduce(
                Text key, Iterator<IntWritable> counts, OutputCollector<Text, IntWritable> out, Reporter reporter)
                throws IOException {
            int sum = 0;
            while (counts.hasNext()) {
                sum += counts.next().get();
            }
            out.collect(key, new IntWritable(sum));
        }
    }

    public static final class Totals extends Sum {
        private MultipleOutputs files;

        @Override
        public void configure(JobConf job) {
            files = new MultipleOutputs(job);
        }

        @Override
        @SuppressWarnings("unchecked") // The old MultipleOutputs has no type parameters.
        public void reduce(
                Text key, Iterator<IntWritable> counts, OutputCollector<Text, IntWritable> out, Reporter reporter)
                throws IOException {
            super.reduce(key, counts, out, reporter);
            files.getCollector("groups", reporter).collect(key, new IntWritable(1));
        }

        @Override
        public void close() throws IOException {
            files.close();
        }
    }

    public static final class ByFile extends MapReduceBase implements Partitioner<Text, IntWritable> {
        @Override
        public int getPartition(Text key, IntWritable count, int partitions) {
            return key.charAt(0) % partitions;
        }
    }

    /** It compares objects alone, which is all that the old API asks of it. */
    public static final class SameFile extends WritableComparator {
        public SameFile() {
            super(Text.class);
        }

        @Override
        @SuppressWarnings("rawtypes") // Hadoop's signature
        public int compare(WritableComparable left, WritableComparable right) {
            return Integer.compare(((Text) left).charAt(0), ((Text) right).charAt(0));
        }
    }
}
