package org.example.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.util.GenericOptionsParser;

/** A driver as tutorials have it: it names HDFS and YARN itself, and ends the process with its job's fate. */
public final class Tutorial {
    private Tutorial() {}

    public static void main(String[] arguments) throws Exception {
        Configuration settings = new Configuration();
        String[] rest = new GenericOptionsParser(settings, arguments).getRemainingArgs();
        settings.set("fs.defaultFS", rest[0]);
        settings.set("mapreduce.framework.name", settings.get("tutorial.framework", "yarn"));
        Job job = WordCounts.count(settings, new Path(rest[0] + rest[1]), new Path(rest[2]));
        job.setMapperClass(Fussy.class);
        org.apache.log4j.Logger.getLogger(Tutorial.class).info("submitting");
        System.out.println("hello from the driver");
        System.exit(job.waitForCompletion(true) ? 0 : 7);
    }

    public static final class Fussy extends TokenCounterMapper {
        @Override
        public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            if (line.toString().equals("poison")) {
                throw new Indigestion();
            }
            super.map(offset, line, context);
        }
    }

    static final class Indigestion extends RuntimeException {
        Indigestion() {
            super("cannot swallow that");
        }
    }
}
