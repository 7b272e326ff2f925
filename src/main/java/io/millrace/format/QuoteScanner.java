package io.millrace.format;

import io.millrace.core.Bytes;

/**
 * Follows whether a position is inside a quoted field, jumping from quote to quote. Counting quotes would not do: one
 * opens a field only at the field's start, and is text elsewhere, as in {@code 6" nail}.
 */
public final class QuoteScanner {
    /** How many bytes of the file must precede those scanned in the array, unless index 0 starts a row. */
    public static final int CONTEXT = Separators.LONGEST;

    private final Separators separators;
    private final boolean quoted;
    private State state;
    private boolean hasBeenOutside;

    private enum State {
        OUTSIDE,
        INSIDE,
        /** Just after a quote that closes the field, unless another follows it. */
        CLOSING
    }

    /** Starts at a position that does not follow a quote. */
    public QuoteScanner(Dialect.Delimited dialect, boolean inside) {
        separators = new Separators(dialect.delimiter());
        quoted = dialect.quoted();
        state = inside ? State.INSIDE : State.OUTSIDE;
    }

    public boolean isInside() {
        return state == State.INSIDE;
    }

    /** Once two scanners agree at a position, they agree ever after. */
    public boolean agreesWith(QuoteScanner other) {
        return state == other.state;
    }

    /** False while everything scanned has been part of one quoted field. */
    public boolean hasBeenOutside() {
        return hasBeenOutside;
    }

    public void advance(byte[] bytes, int from, int to) {
        State current = state;
        for (int at = from; quoted && at < to; at++) {
            int quote = Bytes.indexOfRare(bytes, at, to, '"');
            if (quote > at && current != State.INSIDE) {
                current = State.OUTSIDE;
                hasBeenOutside = true;
            }
            at = quote;
            if (quote < to) {
                current = switch (current) {
                    case INSIDE -> State.CLOSING;
                    case CLOSING -> State.INSIDE;
                    case OUTSIDE -> startsField(bytes, quote) ? State.INSIDE : State.OUTSIDE;
                };
            }
        }
        state = current;
    }

    private boolean startsField(byte[] bytes, int at) {
        return at == 0 || Lines.isBreak(bytes[at - 1]) || separators.precede(bytes, at);
    }

    /** Advances to the first line break outside quotes and returns its place, or {@code to}. */
    public int advanceToRowEnd(byte[] bytes, int from, int to) {
        int at = from;
        while (true) {
            int lineEnd = Lines.endOfText(bytes, at, to);
            advance(bytes, at, Math.min(lineEnd + 1, to));
            if (lineEnd == to || !isInside()) {
                return lineEnd;
            }
            at = lineEnd + 1;
        }
    }
}
