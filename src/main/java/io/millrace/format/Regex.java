package io.millrace.format;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Searches UTF-8 text for a regular expression in RE2's syntax, in time linear in the text.
 *
 * <p>RE2/J parses and compiles the expression, but its matcher steps every thread over every character. This one remembers
 * each step, and so builds as much of a deterministic automaton as the text calls for: one table lookup a byte.
 */
public final class Regex {
    /** A state's row of the table has a place for each byte, and one for the end of the text. */
    private static final int ROW = 257;

    private static final int END = 256;
    private static final int MOST_STATES = 1 << 11;
    private static final int MOST_WIDE_STEPS = 1 << 18;
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    // What the table holds in place of a state's row.
    private static final int UNKNOWN = -1;
    private static final int FOUND = -2;
    private static final int NOT_FOUND = -3;

    private final RegexProgram program;
    private final List<State> states = new ArrayList<>();
    private final Map<State, Integer> rows = new HashMap<>();

    /** The steps over characters outside ASCII, by row and character. */
    private final Map<Integer, Integer> wideSteps = new HashMap<>();

    private int[] table = new int[0];

    private record State(BitSet threads, int previous) {}

    public Regex(String expression, boolean ignoreCase) {
        try {
            program = new RegexProgram(Pattern.compile(expression, ignoreCase ? Pattern.CASE_INSENSITIVE : 0));
        } catch (PatternSyntaxException e) {
            throw MillraceException.wrongCall(
                    "'" + expression + "' is no regex in RE2's syntax: " + e.getDescription());
        }
        forget();
    }

    /** A byte that is not valid UTF-8 counts as one character. */
    public boolean isFoundIn(Slice text) {
        byte[] bytes = text.bytes();
        int end = text.end();
        int row = 0;
        for (int at = text.start(); at < end; at++) {
            int next = table[row + (bytes[at] & 0xFF)];
            // Staying put is the rule, and as a predicted branch it need not wait for the load.
            if (next != row) {
                if (next == UNKNOWN) {
                    int character = Utf8.decode(bytes, at, end);
                    next = step(row, character == Utf8.INVALID ? REPLACEMENT_CHARACTER : character);
                    at += Utf8.length(character) - 1;
                }
                if (next < 0) {
                    return next == FOUND;
                }
                row = next;
            }
        }
        if (table[row + END] == UNKNOWN) {
            table[row + END] = compute(row, RegexProgram.EDGE);
        }
        return table[row + END] == FOUND;
    }

    private int step(int row, int character) {
        if (states.size() >= MOST_STATES || wideSteps.size() >= MOST_WIDE_STEPS) {
            State current = states.get(row / ROW);
            forget();
            return step(rowOf(current), character);
        }
        if (character < 0x80) {
            int next = compute(row, character);
            table[row + character] = next;
            return next;
        }
        return wideSteps.computeIfAbsent(character * MOST_STATES + row / ROW, key -> compute(row, character));
    }

    private int compute(int row, int character) {
        State state = states.get(row / ROW);
        return program.step(state.threads, state.previous, character)
                .map(threads -> character == RegexProgram.EDGE || (threads.isEmpty() && program.isAnchored())
                        ? NOT_FOUND
                        : rowOf(new State(threads, RegexProgram.representative(character))))
                .orElse(FOUND);
    }

    private int rowOf(State state) {
        return rows.computeIfAbsent(state, key -> {
            int row = states.size() * ROW;
            states.add(state);
            if (table.length < row + ROW) {
                table = Arrays.copyOf(table, 2 * row + ROW);
            }
            Arrays.fill(table, row, row + ROW, UNKNOWN);
            return row;
        });
    }

    /** Starts again from the first state, which has row 0. */
    private void forget() {
        states.clear();
        rows.clear();
        wideSteps.clear();
        rowOf(new State(new BitSet(), RegexProgram.EDGE));
    }
}
