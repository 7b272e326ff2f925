package io.millrace.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.Slice;
import java.util.Arrays;

/** Recognises a delimiter in bytes, forwards and backwards. */
final class Separators {
    /** Equals no byte. */
    static final int NO_BYTE = 256;

    /** The most bytes that {@link #precede} looks back. */
    static final int LONGEST = 5;

    private final byte[] character;
    private final Delimiter.Spacing spacing;

    Separators(Delimiter delimiter) {
        character = delimiter.character().getBytes(UTF_8);
        spacing = delimiter.spacing();
    }

    /** The first byte, or {@link #NO_BYTE}. */
    int firstByte() {
        return character.length == 0 ? NO_BYTE : character[0];
    }

    /** The byte that is the whole delimiter, if there is one such, or {@link #NO_BYTE}. */
    int soleByte() {
        return character.length == 1 && spacing == Delimiter.Spacing.EXACT ? character[0] : NO_BYTE;
    }

    /** The length of the delimiter that starts here, or 0. */
    int lengthAt(byte[] bytes, int at, int end) {
        if (spacing == Delimiter.Spacing.RUNS) {
            return isBlank(bytes[at]) ? 1 : 0;
        }
        int after = at + character.length;
        if (after > end || !endsAt(bytes, after)) {
            return 0;
        }
        boolean padding = spacing == Delimiter.Spacing.PADDED && after < end && bytes[after] == ' ';
        return character.length + (padding ? 1 : 0);
    }

    /** Whether a delimiter ends just before {@code at}, which is not 0. */
    boolean precede(byte[] bytes, int at) {
        return switch (spacing) {
            case EXACT -> endsAt(bytes, at);
            case PADDED -> endsAt(bytes, bytes[at - 1] == ' ' ? at - 1 : at);
            case RUNS -> isBlank(bytes[at - 1]);
        };
    }

    private boolean endsAt(byte[] bytes, int end) {
        int length = character.length;
        return length > 0 && end >= length && Arrays.equals(bytes, end - length, end, character, 0, length);
    }

    /** Drops the blanks at both ends. */
    static Slice trim(Slice text) {
        while (!text.isEmpty() && isBlank(text.byteAt(0))) {
            text.skip(1);
        }
        while (!text.isEmpty() && isBlank(text.byteAt(text.length() - 1))) {
            text.truncate(text.length() - 1);
        }
        return text;
    }

    static boolean isBlank(int character) {
        return character == ' ' || character == '\t';
    }
}
