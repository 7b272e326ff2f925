package org.example.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Sorts orders into files by their sign, from the mappers and from the reducer. */
@SuppressWarnings("SameNameButDifferent") // Hadoop programs call both contexts Context.
public final class Sorting {
    private Sorting() {}

    static Counters intoFiles(Configuration settings, Path inputs, Path output) throws Exception {
        Job job = Suite.newJob(settings, new Path(inputs, "orders"), output);
        job.setInputFormatClass(KeyValueTextInputFormat.class);
        job.setMapperClass(Amounts.class);
        job.setMapOutputKeyClass(DoubleWritable.class);
        job.setMapOutputValueClass(Text.class);
        job.setReducerClass(BySign.class);
        LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
        MultipleOutputs.addNamedOutput(job, "large", TextOutputFormat.class, Text.class, Text.class);
        MultipleOutputs.setCountersEnabled(job, true);
        return Suite.finish(job);
    }

    public static final class Amounts extends Mapper<Text, Text, DoubleWritable, Text> {
        private MultipleOutputs<DoubleWritable, Text> files;

        @Override
        protected void setup(Context context) {
            files = new MultipleOutputs<>(context);
        }

        @Override
        protected void map(Text customer, Text text, Context context) throws IOException, InterruptedException {
            double amount = Double.parseDouble(text.toString()) / 4;
            context.write(new DoubleWritable(amount), customer);
            if (amount > 100) {
                files.write("large", customer, text);
            }
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            files.close();
        }
    }

    public static final class BySign extends Reducer<DoubleWritable, Text, DoubleWritable, NullWritable> {
        private MultipleOutputs<DoubleWritable, NullWritable> files;

        @Override
        protected void setup(Context context) {
            files = new MultipleOutputs<>(context);
        }

        @Override
        protected void reduce(DoubleWritable amount, Iterable<Text> unread, Context context)
                throws IOException, InterruptedException {
            files.write(amount, NullWritable.get(), amount.get() < 0 ? "refunds/part" : "sales/part");
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            files.close();
        }
    }
}
