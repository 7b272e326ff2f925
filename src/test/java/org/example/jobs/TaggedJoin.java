package org.example.jobs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** A reduce-side join, with a mapper for each input that tags its values. */
@SuppressWarnings("SameNameButDifferent") // Hadoop programs call both contexts Context.
public final class TaggedJoin {
    private TaggedJoin() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        Job job = Suite.newJob(settings, inputs, output);
        MultipleInputs.addInputPath(job, new Path(inputs, "customers"), TextInputFormat.class, Customers.class);
        MultipleInputs.addInputPath(job, new Path(inputs, "orders"), KeyValueTextInputFormat.class, Orders.class);
        job.setReducerClass(Join.class);
        job.setOutputValueClass(Text.class);
        job.setNumReduceTasks(2);
        return Suite.finish(job);
    }

    public static final class Customers extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",", -1);
            context.write(new Text(fields[0]), new Text("N" + fields[1]));
        }
    }

    public static final class Orders extends Mapper<Text, Text, Text, Text> {
        @Override
        protected void map(Text customer, Text amount, Context context) throws IOException, InterruptedException {
            context.write(customer, new Text("A" + amount));
        }
    }

    /** Hadoop promises no order of values, so it sorts them itself. */
    public static final class Join extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text customer, Iterable<Text> tagged, Context context)
                throws IOException, InterruptedException {
            List<String> names = new ArrayList<>();
            List<String> amounts = new ArrayList<>();
            tagged.forEach(value -> (value.charAt(0) == 'N' ? names : amounts)
                    .add(value.toString().substring(1)));
            amounts.sort(Comparator.naturalOrder());
            context.getCounter("join", "orphans").increment(names.isEmpty() ? amounts.size() : 0);
            for (String name : names) {
                for (String amount : amounts) {
                    context.write(new Text(name), new Text(amount));
                }
            }
        }
    }
}
