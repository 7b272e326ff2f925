package io.millrace.bench;

/**
 * DuckDB's command line at its best. It is told each file's dialect and types, reads through a small
 * buffer, which is quicker than its default, and keeps the input's order only where the answer needs it.
 */
final class DuckDb {
    static final String TSV = "HEADER false, DELIMITER '\t', QUOTE ''";
    static final String CSV = "HEADER false, QUOTE ''";
    static final String CSV_WITH_HEADER = "HEADER true";

    private DuckDb() {}

    /** Writes the answer to {@code query}, whose {@code %s} are the tables, in the given format. */
    static Contender duckdb(String format, String query, String... tables) {
        return Contender.script("DuckDB", command(false, format, query.formatted((Object[]) tables)));
    }

    static Contender duckdbInInputOrder(String format, String query, String... tables) {
        return Contender.script("DuckDB", command(true, format, query.formatted((Object[]) tables)));
    }

    static String command(boolean inputOrder, String format, String query) {
        String sql = "SET preserve_insertion_order = %s; COPY (%s) TO 'out' (FORMAT csv, %s)";
        return "\"$DUCKDB\" -init /dev/null -c " + Shell.quote(sql.formatted(inputOrder, query, format));
    }

    /** A headerless CSV file, unless the options say otherwise. Columns are {@code name TYPE, ...}. */
    static String table(String file, String columns, String... options) {
        return "read_csv('%s', auto_detect = false, buffer_size = 2097152, columns = {%s}%s)"
                .formatted(
                        file,
                        columns.replaceAll("(\\w+) ([^,]+)", "'$1': '$2'"),
                        options.length == 0 ? "" : ", " + String.join(", ", options));
    }

    /** A file without tabs, as the one column {@code line}. */
    static String lines(String file) {
        return table(file, "line TEXT", "delim = '\t'", "quote = ''");
    }
}
