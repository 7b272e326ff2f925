package io.millrace.bench;

import static io.millrace.bench.Contender.gnuSort;
import static io.millrace.bench.DuckDb.CSV;
import static io.millrace.bench.DuckDb.TSV;
import static io.millrace.bench.DuckDb.duckdb;
import static io.millrace.bench.DuckDb.lines;
import static io.millrace.bench.DuckDb.table;

/** The peers' ways to do the jobs that several workloads share. */
final class Peers {
    static final String MEANS = "SELECT key, avg(value) FROM %s GROUP BY key ORDER BY key";

    private Peers() {}

    static String pairs(String file, String... options) {
        return table(file, "key TEXT, value DOUBLE", options);
    }

    static Contender duckdbWordCount(String file) {
        return duckdbWordCount(file, "string_split(line, ' ')");
    }

    static Contender duckdbWordCount(String file, String wordsOfLine) {
        return duckdb(
                TSV,
                "SELECT word, count(*) FROM (SELECT unnest(%s) AS word FROM %s) GROUP BY word ORDER BY word",
                wordsOfLine,
                lines(file));
    }

    static Contender duckdbLineCount(String file) {
        return duckdb(TSV, "SELECT line, count(*) FROM %s GROUP BY line ORDER BY line", lines(file));
    }

    static Contender duckdbSort(String file) {
        return duckdb(TSV, "FROM %s ORDER BY line", lines(file));
    }

    /** Joins orders to {@code customers.csv}. Amounts are only copied, so they stay text. */
    static Contender duckdbJoin(String orders, String ordering) {
        return duckdb(
                CSV,
                "FROM %s orders JOIN %s customers USING (customer) %s",
                table(orders, "customer INTEGER, id INTEGER, amount TEXT, product TEXT"),
                table("customers.csv", "customer INTEGER, name TEXT, city TEXT"),
                ordering);
    }

    /** Keys come first and have one width, so whole lines sort by key, which is quickest. */
    static Contender gnuJoin(String orders) {
        return gnuSort("sorted customers.csv >right; sorted " + orders + " | join -t, - right");
    }
}
