package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Contender.script;
import static io.millrace.bench.Datasets.LINES;
import static io.millrace.bench.Datasets.WORDS;

import java.util.List;

/** Hadoop's own example programs, unmodified, on Millrace and on Hadoop's local runner. */
final class HadoopSuite {
    private static final String VERSION = "3.4.2";
    private static final String EXAMPLES = "hadoop-mapreduce-examples-" + VERSION + ".jar";
    private static final String FETCH_EXAMPLES = "mvn -B -q dependency:copy -DoutputDirectory=."
            + " -Dartifact=org.apache.hadoop:hadoop-mapreduce-examples:" + VERSION;

    /** Half the machine's memory is Millrace's default. Its own jar stays off the class path. */
    private static final String LOCAL_RUNNER = """
            jars=$(find -L "$LIB" -name '*.jar' ! -name 'millrace*' ! -name 'flink*' -printf %p:)
            "$JAVA" -XX:MaxRAMPercentage=50 -XX:+UseParallelGC -cp "$jars" org.apache.hadoop.util.RunJar""";

    /** Every core, and few splits that each sort in one go. The defaults use one core. */
    private static final String LOCAL_TUNING = " -D mapreduce.local.map.tasks.maximum=$(nproc)"
            + " -D mapreduce.local.reduce.tasks.maximum=$(nproc)"
            + " -D mapreduce.input.fileinputformat.split.minsize=134217728"
            + " -D mapreduce.task.io.sort.mb=768 -D hadoop.tmp.dir=\"$PWD/temporary\"";

    private HadoopSuite() {}

    static List<Workload> workloads() {
        return List.of(example("wordcount", WORDS), example("terasort", LINES));
    }

    private static Workload example(String program, Dataset dataset) {
        String job = " " + EXAMPLES + " " + program + " -D mapreduce.job.reduces=$(nproc)";
        String paths = " " + dataset.name() + " out";
        Contender onMillrace = script("Millrace", "\"$MILLRACE\" hadoop jar" + job + paths);
        Contender onHadoop = script("Hadoop " + VERSION, LOCAL_RUNNER + job + LOCAL_TUNING + paths);
        return Workload.named("hadoop-" + program, dataset.gigabytes(1))
                .running(onMillrace.after(FETCH_EXAMPLES))
                .against(SAME_BYTES, onHadoop.after(FETCH_EXAMPLES));
    }
}
