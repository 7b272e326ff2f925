package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Contender.millrace;
import static io.millrace.bench.Contender.script;
import static io.millrace.bench.Datasets.PAIRS;
import static io.millrace.bench.Datasets.WORDS;

import java.util.List;

/** The same job through each other way in. Here the launcher is Millrace's column, and the others are its peers. */
final class InterfaceSuite {
    /** On ports of its own, beside any cluster that the user has started. */
    private static final String CLUSTER = "CLUSTER_DIR=\"$PWD/cluster\" REST_PORT=18081 RPC_PORT=16123 ";

    private static final String JAVA_API =
            "\"$JAVA\" -cp \"$BENCH_CLASSES:$LIB/../millrace.jar:$LIB/*\" " + ApiCall.class.getName();

    private InterfaceSuite() {}

    static List<Workload> workloads() {
        return List.of(everyWay("wordcount", WORDS), everyWay("avg", PAIRS));
    }

    private static Workload everyWay(String command, Dataset dataset) {
        String job = " " + command + " " + dataset.name();
        return Workload.named("ways-" + command, dataset.gigabytes(4))
                .running(millrace(job))
                .against(
                        SAME_BYTES,
                        onWarmCluster("flink run", "src/cluster/flink run -p $(nproc) \"$LIB/../millrace.jar\"" + job),
                        onWarmCluster(
                                "--cluster",
                                "target/millrace/bin/millrace" + job + " -p $(nproc) --cluster 127.0.0.1:18081"),
                        script("Java API", JAVA_API + job + " out"));
    }

    /** The cluster has run the job once before the clock starts. The memory measured is the client's. */
    private static Contender onWarmCluster(String label, String client) {
        String inCheckout = CLUSTER + "\"$LIB\"/../../../";
        return script(label, inCheckout + client + " -o out")
                .after(inCheckout + client + " -o warming")
                .between(inCheckout + "src/cluster/cluster start", inCheckout + "src/cluster/cluster stop");
    }
}
