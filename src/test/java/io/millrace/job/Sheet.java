package io.millrace.job;

import static java.util.stream.Collectors.joining;

import io.millrace.cli.Folder;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way that a trial's tables are spelled: their delimiter, and whether they have a header. */
record Sheet(Dice dice, String delimiter, boolean hasHeader) {
    static final List<String> NAMES = List.of("key", "kind", "x", "y", "note");
    static final int KEY = 1;
    static final int KIND = 2;
    static final int X = 3;
    static final int Y = 4;
    static final int NOTE = 5;

    /** Quotes a field only if it must. */
    static String spell(String field, String delimiter) {
        boolean plain = !field.contains(delimiter)
                && !field.contains("\n")
                && !field.contains("\r")
                && !(field.contains("\"") && !delimiter.equals("\t"));
        return plain ? field : quote(field);
    }

    private static String quote(String field) {
        return '"' + field.replace("\"", "\"\"") + '"';
    }

    private boolean isQuoted() {
        return !delimiter.equals("\t");
    }

    Row header() {
        return new Row(NAMES, String.join(delimiter, NAMES));
    }

    String text() {
        return dice.text(isQuoted());
    }

    /** From a handful of keys to about one for each row. */
    Supplier<String> keys(int rows) {
        return dice.pool(dice.oneOf(3, 30, rows + 1), () -> dice.oneIn(4) ? text() : text() + dice.between(0, rows));
    }

    List<Row> rows(int count, Supplier<String> keys, Supplier<String> xs, Supplier<String> ys) {
        Supplier<String> kinds = dice.pool(4, this::text);
        Supplier<String> notes = dice.pool(dice.oneOf(1, 100), () -> "n" + text());
        Supplier<Row> fresh = () -> row(keys.get(), kinds.get(), xs.get(), ys.get(), notes.get());
        List<Row> repeated = Stream.generate(fresh).limit(1 + count / 20).toList();
        return Stream.generate(() -> dice.oneIn(5) ? dice.among(repeated) : fresh.get())
                .limit(count)
                .toList();
    }

    private Row row(String... fields) {
        return new Row(
                List.of(fields),
                Stream.of(fields)
                        .map(field -> isQuoted() && dice.oneIn(10) ? quote(field) : spell(field, delimiter))
                        .collect(joining(delimiter)));
    }

    /** Deals the rows into a few files, each with its own line ending and perhaps compressed. */
    void write(List<Row> rows, Folder folder, String directory) {
        int files = dice.between(1, 3);
        int[] cuts = IntStream.concat(
                        IntStream.of(0, rows.size()),
                        IntStream.generate(() -> dice.between(0, rows.size())).limit(files - 1))
                .sorted()
                .toArray();
        for (int file = 0; file < files; file++) {
            String ending = dice.oneOf("\n", "\n", "\r\n", "\r");
            String text = Stream.concat(
                            Stream.of(header()).filter(row -> hasHeader),
                            rows.subList(cuts[file], cuts[file + 1]).stream())
                    .map(Row::text)
                    .collect(joining(ending));
            folder.write(
                    directory + "/" + file + (isQuoted() ? ".csv" : ".tsv") + (dice.oneIn(6) ? ".gz" : ""),
                    text.isEmpty() || dice.oneIn(4) ? text : text + ending);
        }
    }
}
