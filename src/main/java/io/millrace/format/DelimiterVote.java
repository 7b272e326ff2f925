package io.millrace.format;

import io.millrace.core.Slice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lets a file's first rows vote for its delimiter. */
final class DelimiterVote {
    static final int ROWS = 100;

    /** In the order that breaks a tie. */
    private static final String CANDIDATES = "\t;,|";

    private static final int COMMA = CANDIDATES.indexOf(',');

    private final byte[] bytes;
    private final int end;
    private final boolean quoted;

    /** For each row, how often each candidate stands outside quotes. */
    private final List<int[]> rows = new ArrayList<>();

    private final boolean[] seenWithoutSpace = new boolean[CANDIDATES.length()];
    private boolean everyCommaGroupsDigits = true;

    /**
     * The delimiter that won.
     *
     * @param width the number of fields that it gives most rows
     * @param mayGroupDigits whether it is a comma, and could each time be part of a number such as 1,200
     */
    record Winner(Delimiter delimiter, int width, boolean mayGroupDigits) {}

    private DelimiterVote(Slice text, boolean quoted) {
        bytes = text.bytes();
        end = text.end();
        this.quoted = quoted;
        for (int at = text.start(); at < end && rows.size() < ROWS; at++) {
            if (!Lines.isBreak(bytes[at])) {
                at = countRow(at);
            }
        }
    }

    static Optional<Winner> hold(Slice text, ReadOptions options) {
        return new DelimiterVote(text, options.quoting() != Quoting.NEVER)
                .winner(options.numbers().decimalComma());
    }

    private int countRow(int start) {
        int[] counts = new int[CANDIDATES.length()];
        rows.add(counts);
        int fieldStart = start;
        int at = start;
        for (; at < end && !Lines.isBreak(bytes[at]); at++) {
            int candidate = CANDIDATES.indexOf(bytes[at]);
            if (candidate >= 0) {
                boolean space = at + 1 < end && bytes[at + 1] == ' ';
                counts[candidate]++;
                seenWithoutSpace[candidate] |= !space;
                everyCommaGroupsDigits &= candidate != COMMA || (at > start && groupsDigits(at));
                fieldStart = at + (space ? 2 : 1);
            } else if (quoted && bytes[at] == '"' && (at == fieldStart || bytes[at - 1] == ' ')) {
                // Blanks may yet be the delimiter, so a quote after one can open a field too.
                at = closingQuote(at);
            }
        }
        return at;
    }

    /** A quote that does not close at the end of a field is taken for text: the file may have no quoting. */
    private int closingQuote(int opening) {
        boolean spansLines = false;
        for (int at = opening + 1; at < end; at++) {
            spansLines |= Lines.isBreak(bytes[at]);
            if (bytes[at] == '"') {
                int next = at + 1 < end ? bytes[at + 1] : '\n';
                if (next != '"') {
                    return !spansLines || Lines.isBreak(next) || CANDIDATES.indexOf(next) >= 0 ? at : opening;
                }
                at++;
            }
        }
        return opening;
    }

    private boolean groupsDigits(int comma) {
        return isDigit(comma - 1)
                && isDigit(comma + 1)
                && isDigit(comma + 2)
                && isDigit(comma + 3)
                && !isDigit(comma + 4);
    }

    private boolean isDigit(int at) {
        return at < end && bytes[at] >= '0' && bytes[at] <= '9';
    }

    private Optional<Winner> winner(boolean decimalComma) {
        Optional<Winner> winner = Optional.empty();
        int mostVotes = rows.size() / 2;
        for (int candidate = 0; candidate < CANDIDATES.length(); candidate++) {
            Map<Integer, Integer> votesByCount = new HashMap<>();
            for (int[] counts : rows) {
                int count = decimalComma && candidate == COMMA ? 0 : counts[candidate];
                int votes = votesByCount.merge(count, 1, Integer::sum);
                if (count > 0 && votes > mostVotes) {
                    mostVotes = votes;
                    winner = Optional.of(
                            new Winner(delimiter(candidate), count + 1, candidate == COMMA && everyCommaGroupsDigits));
                }
            }
        }
        return winner;
    }

    private Delimiter delimiter(int candidate) {
        String character = CANDIDATES.substring(candidate, candidate + 1);
        boolean padded = !seenWithoutSpace[candidate] && !character.equals("\t");
        return new Delimiter(character, padded ? Delimiter.Spacing.PADDED : Delimiter.Spacing.EXACT);
    }
}
