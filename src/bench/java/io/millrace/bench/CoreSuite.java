package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Agreement.SAME_NUMBERS;
import static io.millrace.bench.Agreement.SAME_ROWS;
import static io.millrace.bench.Contender.gnuSort;
import static io.millrace.bench.Contender.millrace;
import static io.millrace.bench.Datasets.CUSTOMERS;
import static io.millrace.bench.Datasets.CUSTOMER_COUNT;
import static io.millrace.bench.Datasets.FAMILY;
import static io.millrace.bench.Datasets.INTEGERS;
import static io.millrace.bench.Datasets.LINES;
import static io.millrace.bench.Datasets.ORDERS;
import static io.millrace.bench.Datasets.PAIRS;
import static io.millrace.bench.Datasets.POINTS;
import static io.millrace.bench.Datasets.REPEATS;
import static io.millrace.bench.Datasets.SALES;
import static io.millrace.bench.Datasets.STATIONS;
import static io.millrace.bench.Datasets.WEATHER;
import static io.millrace.bench.Datasets.WORDS;
import static io.millrace.bench.DuckDb.CSV;
import static io.millrace.bench.DuckDb.CSV_WITH_HEADER;
import static io.millrace.bench.DuckDb.TSV;
import static io.millrace.bench.DuckDb.duckdb;
import static io.millrace.bench.DuckDb.duckdbInInputOrder;
import static io.millrace.bench.DuckDb.lines;
import static io.millrace.bench.DuckDb.table;
import static io.millrace.bench.Peers.MEANS;
import static io.millrace.bench.Peers.duckdbJoin;
import static io.millrace.bench.Peers.duckdbSort;
import static io.millrace.bench.Peers.duckdbWordCount;
import static io.millrace.bench.Peers.gnuJoin;
import static io.millrace.bench.Peers.pairs;

import java.util.List;

/** Every command on its plainest large input. */
final class CoreSuite {
    private static final String SALES_TABLE = table(
            "sales.csv",
            "id TEXT, day TEXT, customer TEXT, city TEXT, product TEXT, kind TEXT,"
                    + " quantity INTEGER, amount %s, discount TEXT, note TEXT",
            "header = true",
            "quote = '\"'",
            "escape = '\"'");
    private static final String INTEGERS_TABLE = table("integers.txt", "number BIGINT");
    private static final String MAXIMUM_TEMPERATURES = """
            SELECT decode(bytes[16:19]) AS year, max(decode(bytes[88:92])::INTEGER)
            FROM (SELECT encode(line) AS bytes FROM %s)
            WHERE bytes[88:92] <> '+9999' AND contains('01459', decode(bytes[93:93]))
            GROUP BY year ORDER BY year
            """;
    private static final String GRANDPARENTS = """
            WITH family AS MATERIALIZED (FROM %s)
            SELECT DISTINCT young.child, old.parent
            FROM family young JOIN family old ON young.parent = old.child ORDER BY ALL
            """;
    private static final String GNU_GRANDPARENTS = """
            sorted family.tsv >by-parent
            sorted -t $'\\t' -k 2 family.tsv | join -t $'\\t' -2 2 -o 1.2,2.1 by-parent - >pairs
            sorted -u pairs""";

    private CoreSuite() {}

    static List<Workload> workloads() {
        Input[] ordersAndCustomers = {ORDERS.gigabytes(2), CUSTOMERS.first(CUSTOMER_COUNT)};
        return List.of(
                Workload.named("wordcount", WORDS.gigabytes(4))
                        .running(millrace("wordcount words.txt"))
                        .against(SAME_BYTES, duckdbWordCount("words.txt")),
                Workload.named("count", PAIRS.gigabytes(4))
                        .running(millrace("count -k 1 pairs.csv"))
                        .against(
                                SAME_BYTES,
                                duckdb(
                                        CSV,
                                        "SELECT key, count(*) FROM %s GROUP BY key ORDER BY key",
                                        pairs("pairs.csv"))),
                Workload.named("avg", PAIRS.gigabytes(4))
                        .running(millrace("avg pairs.csv"))
                        .against(SAME_NUMBERS, duckdb(CSV, MEANS, pairs("pairs.csv"))),
                Workload.named("stations", STATIONS.gigabytes(4))
                        .running(millrace("stats -g 1 -a min:2,mean:2,max:2 stations.txt"))
                        .against(
                                SAME_NUMBERS,
                                duckdb(
                                        CSV,
                                        "SELECT key, min(value), avg(value), max(value) FROM %s GROUP BY key ORDER BY key",
                                        pairs("stations.txt", "delim = ';'"))),
                Workload.named("top", INTEGERS.gigabytes(4))
                        .running(millrace("top -n 5 integers.txt"))
                        .against(SAME_BYTES, duckdb(CSV, "FROM %s ORDER BY number DESC LIMIT 5", INTEGERS_TABLE)),
                Workload.named("stats", SALES.gigabytes(4))
                        .running(millrace("stats -g city -a count,sum:quantity,mean:amount sales.csv"))
                        .against(
                                SAME_NUMBERS,
                                duckdb(
                                        CSV_WITH_HEADER,
                                        "SELECT city, count(*) AS count, sum(quantity) AS sum_quantity,"
                                                + " avg(amount) AS mean_amount FROM %s GROUP BY city ORDER BY city",
                                        SALES_TABLE.formatted("DOUBLE"))),
                Workload.named("filter", SALES.gigabytes(4))
                        .running(millrace("filter --where 'quantity > 90' sales.csv"))
                        .against(
                                SAME_BYTES,
                                duckdbInInputOrder(
                                        CSV_WITH_HEADER, "FROM %s WHERE quantity > 90", SALES_TABLE.formatted("TEXT"))),
                Workload.named("nearest", POINTS.gigabytes(4))
                        .running(millrace("nearest --point 32.1234,2.5671 points.csv"))
                        .against(
                                SAME_NUMBERS,
                                duckdb(
                                        CSV,
                                        "SELECT sqrt((x - 32.1234) * (x - 32.1234) + (y - 2.5671) * (y - 2.5671)),"
                                                + " x, y FROM %s ORDER BY 1 LIMIT 10",
                                        table("points.csv", "x DOUBLE, y DOUBLE"))),
                Workload.named("maxtemp", WEATHER.gigabytes(4))
                        .running(millrace("maxtemp weather.txt"))
                        .against(SAME_BYTES, duckdb(TSV, MAXIMUM_TEMPERATURES, lines("weather.txt"))),
                Workload.named("sort-numbers", INTEGERS.gigabytes(2))
                        .running(millrace("sort -n integers.txt"))
                        .against(
                                SAME_BYTES,
                                duckdb(CSV, "FROM %s ORDER BY number", INTEGERS_TABLE),
                                gnuSort("sorted -n integers.txt")),
                Workload.named("sort-lines", LINES.gigabytes(2))
                        .running(millrace("sort lines.txt"))
                        .against(SAME_BYTES, duckdbSort("lines.txt"), gnuSort("sorted lines.txt")),
                Workload.named("dedup", REPEATS.gigabytes(2))
                        .running(millrace("dedup repeats.txt"))
                        .against(
                                SAME_BYTES,
                                duckdb(TSV, "SELECT line FROM %s GROUP BY line ORDER BY line", lines("repeats.txt")),
                                gnuSort("sorted -u repeats.txt")),
                Workload.named("dedup-unordered", REPEATS.gigabytes(2))
                        .running(millrace("dedup --unordered repeats.txt"))
                        .against(
                                SAME_ROWS,
                                duckdb(TSV, "SELECT line FROM %s GROUP BY line", lines("repeats.txt")),
                                gnuSort("sorted -u repeats.txt")),
                Workload.named("join", ordersAndCustomers)
                        .running(millrace("join orders.csv customers.csv"))
                        .against(SAME_BYTES, duckdbJoin("orders.csv", "ORDER BY customer, id"), gnuJoin("orders.csv")),
                Workload.named("join-unordered", ordersAndCustomers)
                        .running(millrace("join --unordered orders.csv customers.csv"))
                        .against(SAME_ROWS, duckdbJoin("orders.csv", ""), gnuJoin("orders.csv")),
                Workload.named("selfjoin", FAMILY.gigabytes(2))
                        .running(millrace("selfjoin family.tsv"))
                        .against(
                                SAME_BYTES,
                                duckdb(
                                        TSV,
                                        GRANDPARENTS,
                                        table("family.tsv", "parent TEXT, child TEXT", "delim = '\t'")),
                                gnuSort(GNU_GRANDPARENTS)));
    }
}
