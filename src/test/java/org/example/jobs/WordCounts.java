package org.example.jobs;

import java.io.IOException;
import org.apache.commons.lang.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Word counts as Hadoop 2's tutorials wrote them: commons-lang 2, a static scratch key, the reducer as combiner. */
@SuppressWarnings("SameNameButDifferent") // Hadoop programs call both contexts Context.
public final class WordCounts {
    enum Lines {
        BLANK,
        LONG
    }

    private WordCounts() {}

    static Job count(Configuration settings, Path input, Path output) throws IOException {
        Job job = Suite.newJob(settings, input, output);
        job.setMapperClass(Words.class);
        job.setCombinerClass(IntSumReducer.class);
        job.setReducerClass(IntSumReducer.class);
        job.setNumReduceTasks(3);
        return job;
    }

    static Counters withCombiner(Configuration settings, Path inputs, Path output) throws Exception {
        return Suite.finish(count(settings, new Path(inputs, "text"), output));
    }

    static Counters ofNothing(Configuration settings, Path inputs, Path output) throws Exception {
        return Suite.finish(count(settings, new Path(inputs, "empty"), output));
    }

    /** Two jobs, with compressed SequenceFiles between them, the second under a comparator that never says equal. */
    static Counters ranked(Configuration settings, Path inputs, Path output) throws Exception {
        Path between = new Path(output.getParent(), "between");
        Job first = count(settings, new Path(inputs, "text"), between);
        first.setOutputFormatClass(SequenceFileOutputFormat.class);
        FileOutputFormat.setOutputCompressorClass(first, GzipCodec.class);
        SequenceFileOutputFormat.setOutputCompressionType(first, SequenceFile.CompressionType.BLOCK);
        Suite.finish(first);

        Job second = Suite.newJob(settings, between, output);
        second.setInputFormatClass(SequenceFileInputFormat.class);
        second.setMapperClass(InverseMapper.class);
        second.setMapOutputKeyClass(IntWritable.class);
        second.setMapOutputValueClass(Text.class);
        second.setSortComparatorClass(NeverEqual.class);
        second.setReducerClass(KeysAlone.class);
        Counters counters = Suite.finish(second);
        between.getFileSystem(settings).delete(between, true);
        return counters;
    }

    public static final class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
        private static final IntWritable ONE = new IntWritable(1);
        private static final Text WORD = new Text();

        @Override
        @SuppressWarnings("ThreadPriorityCheck") // The yield only makes a fault more likely to show.
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.getCounter(Lines.BLANK).increment(StringUtils.isBlank(line.toString()) ? 1 : 0);
            context.getCounter(Lines.LONG).increment(line.getLength() > 30 ? 1 : 0);
            for (String word : StringUtils.split(line.toString())) {
                WORD.set(word);
                // A task that shared the field would now overwrite it.
                Thread.yield();
                context.write(WORD, ONE);
            }
        }
    }

    public static final class NeverEqual extends WritableComparator {
        public NeverEqual() {
            super(IntWritable.class);
        }

        @Override
        public int compare(byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
            return readInt(left, leftStart) > readInt(right, rightStart) ? -1 : 1;
        }
    }

    public static final class KeysAlone extends Reducer<IntWritable, Text, IntWritable, NullWritable> {
        @Override
        protected void reduce(IntWritable count, Iterable<Text> words, Context context)
                throws IOException, InterruptedException {
            context.write(count, NullWritable.get());
        }
    }
}
