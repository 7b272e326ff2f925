package org.example.jobs;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MarkableIterator;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;

/** Goes over each key's values twice, with marks set before, during and after a replay. */
public final class Shares {
    private Shares() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        Job job = Suite.newJob(settings, new Path(inputs, "text"), output);
        job.setMapperClass(TokenCounterMapper.class);
        job.setReducerClass(Twice.class);
        return Suite.finish(job);
    }

    public static final class Twice extends Reducer<Text, IntWritable, Text, Text> {
        @Override
        protected void reduce(Text word, Iterable<IntWritable> ones, Context context)
                throws IOException, InterruptedException {
            MarkableIterator<IntWritable> values = new MarkableIterator<>(ones.iterator());
            values.mark();
            int first = sum(values, Integer.MAX_VALUE);
            values.reset();
            int some = sum(values, 3);
            values.mark();
            int rest = sum(values, Integer.MAX_VALUE);
            values.reset();
            context.write(
                    word,
                    new Text(List.of(first, some, rest, sum(values, Integer.MAX_VALUE))
                            .toString()));
        }

        private static int sum(Iterator<IntWritable> values, int most) {
            int sum = 0;
            for (int taken = 0; taken < most && values.hasNext(); taken++) {
                sum += values.next().get();
            }
            return sum;
        }
    }
}
