package io.millrace.bench;

import static io.millrace.bench.Agreement.SAME_BYTES;
import static io.millrace.bench.Agreement.SAME_NUMBERS;
import static io.millrace.bench.Contender.millrace;
import static io.millrace.bench.Contender.script;
import static io.millrace.bench.Datasets.ACCESS_LOG;
import static io.millrace.bench.Datasets.CRLF;
import static io.millrace.bench.Datasets.DOUBLES;
import static io.millrace.bench.Datasets.FEW_KEYS;
import static io.millrace.bench.Datasets.HUNDRED_COLUMNS;
import static io.millrace.bench.Datasets.LINES;
import static io.millrace.bench.Datasets.LONG_KEYS;
import static io.millrace.bench.Datasets.PAIRS;
import static io.millrace.bench.Datasets.QUOTED;
import static io.millrace.bench.Datasets.SENTENCES;
import static io.millrace.bench.Datasets.SPOILED;
import static io.millrace.bench.Datasets.WORLD_WORDS;
import static io.millrace.bench.Datasets.keys;
import static io.millrace.bench.DuckDb.CSV;
import static io.millrace.bench.DuckDb.TSV;
import static io.millrace.bench.DuckDb.command;
import static io.millrace.bench.DuckDb.duckdb;
import static io.millrace.bench.DuckDb.duckdbInInputOrder;
import static io.millrace.bench.DuckDb.lines;
import static io.millrace.bench.DuckDb.table;
import static io.millrace.bench.Peers.MEANS;
import static io.millrace.bench.Peers.duckdbLineCount;
import static io.millrace.bench.Peers.duckdbSort;
import static io.millrace.bench.Peers.duckdbWordCount;
import static io.millrace.bench.Peers.pairs;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Other keys, files and options, at 1 GB. Most vary one thing about {@code keys-10k}. */
final class WideSuite {
    private static final String HUNDRED_TYPES = IntStream.rangeClosed(3, 100)
            .mapToObj(column -> "column" + column + " INTEGER")
            .collect(Collectors.joining(", ", "key TEXT, value DOUBLE, ", ""));
    private static final String LOG_TABLE = table(
            "access.log",
            "client TEXT, ident TEXT, login TEXT, time TEXT, zone TEXT, request TEXT, status TEXT,"
                    + " bytes BIGINT, referer TEXT, agent TEXT",
            "delim = ' '",
            "quote = '\"'");
    private static final String REGEX = "/[a-f][a-z]+\\.html HTTP/1\\.[01]. 404";

    private WideSuite() {}

    static List<Workload> workloads() {
        Dataset manyKeys = keys(50_000_000);
        return List.of(
                means("keys-10", FEW_KEYS),
                Workload.named("keys-50m", manyKeys.gigabytes(1))
                        .running(millrace("count " + manyKeys.name()))
                        .against(SAME_BYTES, duckdbLineCount(manyKeys.name())),
                means("long-keys", LONG_KEYS),
                Workload.named("non-ascii", WORLD_WORDS.gigabytes(1))
                        .running(millrace("wordcount world.txt"))
                        .against(SAME_BYTES, duckdbWordCount("world.txt")),
                Workload.named("letters", SENTENCES.gigabytes(1))
                        .running(millrace("wordcount --letters -i sentences.txt"))
                        .against(
                                SAME_BYTES,
                                duckdbWordCount("sentences.txt", "regexp_extract_all(lower(line), '[\\pL\\pM]+')")),
                means("crlf", CRLF, "new_line = '\\r\\n'"),
                means("quoted", QUOTED, "quote = '\"'"),
                means("doubles", DOUBLES),
                meansWith("columns-100", HUNDRED_COLUMNS, "", table("columns.csv", HUNDRED_TYPES)),
                meansWith("small-files", PAIRS.split("pairs", 20_000), "", pairs("pairs/*")),
                means("gzip", PAIRS.packed("pairs.csv.gz", "gzip <rows >out")),
                means("zstd", PAIRS.packed("pairs.csv.zst", "zstd <rows >out")),
                means("keys-10k", PAIRS),
                Workload.named("stdin", PAIRS.gigabytes(1))
                        .running(script("Millrace", "cat pairs.csv | \"$MILLRACE\" avg -o out"))
                        .against(
                                SAME_NUMBERS,
                                script(
                                        "DuckDB",
                                        "cat pairs.csv | "
                                                + command(false, CSV, MEANS.formatted(pairs("/dev/stdin"))))),
                meansWith("where", PAIRS, "--where '2 > 500'", pairs("pairs.csv") + " WHERE value > 500"),
                aggregate("median", "median(value)"),
                aggregate("distinct", "count(DISTINCT value)"),
                meansWith("skip-bad", SPOILED, "--skip-bad", pairs("spoiled.csv", "ignore_errors = true")),
                Workload.named("regex", ACCESS_LOG.gigabytes(1))
                        .running(millrace("filter -e '" + REGEX + "' access.log"))
                        .against(
                                SAME_BYTES,
                                duckdbInInputOrder(
                                        TSV, "FROM %s WHERE regexp_matches(line, '%s')", lines("access.log"), REGEX)),
                Workload.named("log", ACCESS_LOG.gigabytes(1))
                        .running(millrace(
                                "stats --format log -g client -a count,sum:bytes --no-output-header access.log"))
                        .against(
                                SAME_BYTES,
                                duckdb(
                                        TSV,
                                        "SELECT client, count(*), sum(bytes) FROM %s GROUP BY client ORDER BY client",
                                        LOG_TABLE)),
                Workload.named("parts", LINES.gigabytes(1))
                        .running(script("Millrace", "\"$MILLRACE\" sort lines.txt -O out"))
                        .against(
                                SAME_BYTES,
                                duckdbSort("lines.txt"),
                                millrace("sort lines.txt").labelled("Millrace -o")));
    }

    private static Workload means(String name, Dataset dataset, String... dialect) {
        return meansWith(name, dataset, "", pairs(dataset.name(), dialect));
    }

    private static Workload meansWith(String name, Dataset dataset, String options, String table) {
        return Workload.named(name, dataset.gigabytes(1))
                .running(millrace("avg " + options + " " + dataset.name()))
                .against(SAME_NUMBERS, duckdb(CSV, MEANS, table));
    }

    private static Workload aggregate(String function, String expression) {
        return Workload.named(function, PAIRS.gigabytes(1))
                .running(millrace("stats -g 1 -a " + function + ":2 pairs.csv"))
                .against(
                        SAME_NUMBERS,
                        duckdb(
                                CSV,
                                "SELECT key, %s FROM %s GROUP BY key ORDER BY key",
                                expression,
                                pairs("pairs.csv")));
    }
}
