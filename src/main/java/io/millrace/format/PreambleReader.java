package io.millrace.format;

import io.millrace.core.Bytes;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a file's dialect, title and header from its first lines. */
public final class PreambleReader {
    private final String fileName;
    private final Reading reading;
    private final ReadOptions options;
    private final Slice lines;

    /** A reading of the file from some row on. */
    private record Candidate(
            Dialect dialect, DelimiterVote.@Nullable Winner winner, int start, Text row, List<Text> fields, int next) {
        /** One field above rows of several is their header only if no later row will do. */
        boolean looksLikeTitle() {
            return winner != null && fields.size() == 1;
        }
    }

    private PreambleReader(String fileName, Slice lines, Reading reading) {
        this.fileName = fileName;
        this.lines = lines;
        this.reading = reading;
        options = reading.options();
    }

    /**
     * Reads the first lines of a file.
     *
     * @param lines whole lines from index 0, without those that the user skips
     * @param offset where they start in the file
     */
    public static Preamble read(String fileName, Slice lines, long offset, Reading reading) {
        Preamble preamble = new PreambleReader(fileName, lines, reading).read();
        return new Preamble(preamble.layout(), offset + preamble.dataStart(), preamble.titleLines());
    }

    private Preamble read() {
        if (!reading.splitsRows() && !reading.hasHeader() && !reading.quotesWholeRows(fileName)) {
            return new Preamble(lines.isEmpty() ? Layout.EMPTY : Layout.LINES, 0, 0);
        }
        Candidate first = candidateAt(0);
        if (first == null) {
            boolean keepsEmptyRows = !reading.splitsRows() && !reading.hasHeader() && !lines.isEmpty();
            return new Preamble(keepsEmptyRows ? Layout.LINES : Layout.EMPTY, 0, 0);
        }
        Candidate chosen = reading.hasHeader() ? findHeader(first) : first;
        refuseAmbiguity(chosen);
        return reading.hasHeader() ? withHeader(chosen, first) : withoutHeader(chosen);
    }

    /** The first row that holds the named columns or, for the error to list, the first that could be a header. */
    private Candidate findHeader(Candidate first) {
        List<Text> wanted = reading.columns().stream()
                .filter(Column.Named.class::isInstance)
                .map(column -> Text.of(((Column.Named) column).name()))
                .toList();
        if (wanted.isEmpty()) {
            return first;
        }
        Candidate loneName = null;
        Candidate likeliest = null;
        Candidate candidate = first;
        for (int tried = 0; candidate != null && tried < DelimiterVote.ROWS; tried++) {
            List<Text> names = candidate.fields();
            boolean holdsAll = wanted.stream().allMatch(name -> Names.matches(names, name).length > 0);
            if (!candidate.looksLikeTitle()) {
                if (holdsAll) {
                    return candidate;
                }
                likeliest = likeliest == null ? candidate : likeliest;
            } else if (holdsAll && loneName == null) {
                loneName = candidate;
            }
            candidate = candidateAt(candidate.next());
        }
        return Stream.of(loneName, likeliest)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(first);
    }

    /** Reads the first row that is not blank, in the dialect that the rows from {@code from} on suggest. */
    private @Nullable Candidate candidateAt(int from) {
        Slice rest = new Slice().set(lines).skip(from);
        boolean given = options.dialect() != null || options.delimiter() != null;
        Optional<DelimiterVote.Winner> winner = given ? Optional.empty() : DelimiterVote.hold(rest, options);
        Dialect dialect = options.dialect() != null
                ? options.dialect()
                : options.quoting()
                        .with(winner.map(DelimiterVote.Winner::delimiter).orElseGet(() -> unvoted(rest)));
        Table table = dialect.newTable();
        for (int start = from; start < lines.end(); ) {
            int after = table.split(lines.bytes(), start, lines.end());
            for (int row = 0; row < table.size(); row++) {
                if (!table.isBlank(row)) {
                    boolean last = row + 1 == table.size();
                    if (last && table.endsInsideQuotes() && reading.hasHeader()) {
                        throw MillraceException.failure(fileName + ": a quote in the header never closes");
                    }
                    int next = last ? after : table.rowStarts[row + 1];
                    Text text = Text.of(table.row(row));
                    return new Candidate(
                            dialect, winner.orElse(null), table.rowStarts[row], text, table.fields(row), next);
                }
            }
            start = after;
        }
        return null;
    }

    /** The delimiter where the rows did not choose one. */
    private Delimiter unvoted(Slice rest) {
        if (options.delimiter() != null) {
            return options.delimiter();
        }
        boolean oneColumn = Reading.isCsv(fileName) || (reading.hasHeader() && startsWithSingleWord(rest));
        return oneColumn ? Delimiter.NONE : Delimiter.BLANKS;
    }

    private static boolean startsWithSingleWord(Slice text) {
        byte[] bytes = text.bytes();
        int start = text.start();
        while (start < text.end() && WordRule.BETWEEN_BLANKS.separates(bytes[start])) {
            start++;
        }
        int end = Lines.endOfText(bytes, start, text.end());
        while (end > start && Separators.isBlank(bytes[end - 1])) {
            end--;
        }
        return Bytes.indexOfEither(bytes, start, end, ' ', '\t') == end;
    }

    private void refuseAmbiguity(Candidate chosen) {
        DelimiterVote.Winner winner = chosen.winner();
        if (winner != null && winner.mayGroupDigits() && reading.splitsRows() && !Reading.isCsv(fileName)) {
            throw MillraceException.failure(fileName + ": its commas may separate fields or group digits, as in '"
                    + Messages.excerpt(chosen.row().slice()) + "'; name the delimiter with -t (-t , or -t blanks)");
        }
    }

    private Preamble withHeader(Candidate header, Candidate first) {
        int width = header.fields().size();
        Dialect rowRules =
                reading.splitsRows() || reading.quotesWholeRows(fileName) ? header.dialect() : Dialect.Delimited.LINES;
        Layout layout = new Layout(
                header.dialect(), isSplit(), header.fields(), header.row(), width, width, rowRules.rowRules());
        return new Preamble(layout, header.next(), Lines.count(lines.bytes(), first.start(), header.start()));
    }

    private Preamble withoutHeader(Candidate first) {
        List<Text> names = first.dialect() instanceof Dialect.AccessLog ? AccessLogTable.NAMES : List.of();
        int width = names.isEmpty() ? Math.max(1, first.fields().size()) : names.size();
        int mostFields =
                first.winner() == null ? Integer.MAX_VALUE : first.winner().width();
        return new Preamble(new Layout(first.dialect(), isSplit(), names, Text.EMPTY, width, mostFields), 0, 0);
    }

    private boolean isSplit() {
        return reading.splitsRows() || options.delimiter() != null;
    }
}
