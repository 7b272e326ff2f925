package org.example.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** No reducers, an input format that keeps files whole, and an output format of its own. */
public final class CustomFormats {
    private CustomFormats() {}

    static Counters run(Configuration settings, Path inputs, Path output) throws Exception {
        Job job = Suite.newJob(settings, new Path(inputs, "text"), output);
        job.setInputFormatClass(WholeFiles.class);
        job.setOutputFormatClass(Arrows.class);
        job.setNumReduceTasks(0);
        return Suite.finish(job);
    }

    public static final class WholeFiles extends TextInputFormat {
        @Override
        protected boolean isSplitable(org.apache.hadoop.mapreduce.JobContext job, Path file) {
            return false;
        }
    }

    public static final class Arrows extends FileOutputFormat<LongWritable, Text> {
        @Override
        public RecordWriter<LongWritable, Text> getRecordWriter(TaskAttemptContext task) throws IOException {
            Path file = getDefaultWorkFile(task, ".arrows");
            OutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
            return new RecordWriter<>() {
                @Override
                public void write(LongWritable offset, Text line) throws IOException {
                    out.write((offset + " -> " + line + "\n").getBytes(UTF_8));
                }

                @Override
                public void close(TaskAttemptContext context) throws IOException {
                    out.close();
                }
            };
        }
    }
}
