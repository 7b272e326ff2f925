package org.example.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.lang.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.example.library.Shouter;

/** Reads a cache file by its link and by its address, a file in a cache archive, and uses a class from -libjars. */
public final class SideData {
    private SideData() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        Job job = WordCounts.count(settings, new Path(inputs, "text"), output);
        job.addCacheFile(java.net.URI.create(new Path(inputs, "stop.txt") + "#stop-words"));
        job.addCacheArchive(java.net.URI.create(new Path(inputs, "more.zip") + "#more"));
        job.setMapperClass(Shouted.class);
        return Suite.finish(job);
    }

    public static final class Shouted extends Mapper<LongWritable, Text, Text, IntWritable> {
        private final Set<String> stopWords = new HashSet<>();

        /** Its type is out of the driver's reach. */
        Shouter library;

        @Override
        protected void setup(Context context) throws IOException {
            stopWords.addAll(Files.readAllLines(Paths.get("stop-words")));
            stopWords.addAll(Files.readAllLines(Paths.get("more/words.txt")));
            Path address = new Path(context.getCacheFiles()[0].getPath());
            long length = FileSystem.getLocal(context.getConfiguration())
                    .getFileStatus(address)
                    .getLen();
            context.getCounter("cache", address.getName()).increment(length);
        }

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            for (String word : StringUtils.split(line.toString())) {
                if (!stopWords.contains(word)) {
                    context.write(new Text(Shouter.shout(word)), new IntWritable(1));
                }
            }
        }
    }
}
