package org.example.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.streaming.StreamJob;
import org.apache.hadoop.util.ToolRunner;

/** Hadoop Streaming, with a shipped script that keeps a counter, a combiner, and keys sorted by field. */
public final class Streams {
    private Streams() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        settings.setInt("stream.num.map.output.key.fields", 2);
        settings.set(
                "mapreduce.job.output.key.comparator.class", "org.apache.hadoop.mapred.lib.KeyFieldBasedComparator");
        settings.set("mapreduce.partition.keycomparator.options", "-k1,1 -k2,2nr");
        settings.set("mapreduce.partition.keypartitioner.options", "-k1,1");
        settings.setInt("stream.num.reduce.output.key.fields", 2);
        Driver driver = new Driver();
        String call =
                "-files %s/count.sh -input %1$s/orders -output %s -mapper count.sh -combiner uniq -reducer cat -numReduceTasks 2"
                        + " -partitioner org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner";
        if (ToolRunner.run(settings, driver, call.formatted(inputs, output).split(" ")) != 0) {
            throw new IOException("streaming failed");
        }
        return driver.counters();
    }

    private static final class Driver extends StreamJob {
        Counters counters() throws IOException {
            return new Counters(running_.getCounters());
        }
    }
}
