package io.millrace.bench;

import io.millrace.format.Column;
import io.millrace.format.Rounding;
import io.millrace.job.Stats;
import io.millrace.job.WordCount;
import io.millrace.pipeline.Job;
import io.millrace.run.Dataset;
import io.millrace.run.Request;
import java.util.List;

/** A user's program that calls one job, to be run with no options for Java: {@code wordcount|avg INPUT OUTPUT}. */
public final class ApiCall {
    private ApiCall() {}

    public static void main(String[] arguments) {
        Job job = arguments[0].equals("wordcount")
                ? new WordCount()
                : Stats.average(List.of(Column.of(1)), Column.of(2), Rounding.DEFAULT);
        Request.of(job, Dataset.of(arguments[1])).toFile(arguments[2]).build().run();
    }
}
