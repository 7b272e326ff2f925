package io.millrace.format;

import io.millrace.core.Bytes;

/** Lines end at LF, CRLF or CR. */
public final class Lines {
    private Lines() {}

    public static boolean isBreak(int character) {
        return character == '\n' || character == '\r';
    }

    /** Where the line's text ends: at its line break, or at {@code end}. */
    public static int endOfText(byte[] bytes, int start, int end) {
        return Bytes.indexOfEither(bytes, start, end, '\n', '\r');
    }

    /** Where the next line starts, given where this one's text ends. */
    public static int afterBreak(byte[] bytes, int at, int end) {
        boolean pair = at + 1 < end && bytes[at] == '\r' && bytes[at + 1] == '\n';
        return Math.min(end, at + (pair ? 2 : 1));
    }

    public static int next(byte[] bytes, int start, int end) {
        return afterBreak(bytes, endOfText(bytes, start, end), end);
    }

    /** Marks each CR and LF; see {@link io.millrace.core.Marks}. */
    static void markBreaks(byte[] bytes, int from, int count, long[] groups) {
        for (int group = 0; group < count; group++) {
            long word = Bytes.word(bytes, from + group * Long.BYTES);
            groups[group] = Bytes.pack(Bytes.zeros(word ^ Bytes.repeat('\n')) | Bytes.zeros(word ^ Bytes.repeat('\r')));
        }
    }

    /** The number of line breaks. A CR at the very end is one. */
    public static int count(byte[] bytes, int start, int end) {
        int count = Bytes.count(bytes, start, end, '\n');
        for (int at = start; (at = Bytes.indexOfRare(bytes, at, end, '\r')) < end; at++) {
            count += afterBreak(bytes, at, end) == at + 1 ? 1 : 0;
        }
        return count;
    }
}
