package io.millrace.format;

import io.millrace.core.MillraceException;
import java.io.Serializable;
import java.util.Locale;

/**
 * What stands between two fields.
 *
 * @param character one character, or none where a row has one field
 */
public record Delimiter(String character, Spacing spacing) implements Serializable {
    public static final Delimiter NONE = new Delimiter("", Spacing.EXACT);
    public static final Delimiter TAB = new Delimiter("\t", Spacing.EXACT);
    public static final Delimiter COMMA = new Delimiter(",", Spacing.EXACT);
    public static final Delimiter BLANKS = new Delimiter(" ", Spacing.RUNS);

    /** How blanks take part in a delimiter. */
    public enum Spacing {
        EXACT,
        /** A space after the character belongs to it. */
        PADDED,
        /** Any run of spaces and tabs is one delimiter, and none at either end of a row. */
        RUNS
    }

    /** Reads one character, {@code tab} or {@code blanks}. */
    public static Delimiter parse(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "tab", "\\t" -> TAB;
            case "blanks" -> BLANKS;
            default -> {
                if (text.codePointCount(0, text.length()) != 1 || "\"\r\n".contains(text)) {
                    throw MillraceException.wrongCall("'" + text
                            + "' is no delimiter: give 'tab', 'blanks' or one character, not a quote or a line break");
                }
                yield new Delimiter(text, Spacing.EXACT);
            }
        };
    }

    /** Whether this is a character, as opposed to blanks or nothing. */
    public boolean isCharacter() {
        return !equals(NONE) && !equals(BLANKS);
    }

    boolean isQuotedByDefault() {
        return !equals(TAB) && !equals(BLANKS);
    }

    /** What to write between two fields. */
    public String spelling() {
        return spacing == Spacing.PADDED ? character + " " : character;
    }

    @Override
    public String toString() {
        if (!isCharacter()) {
            return equals(NONE) ? "none" : "blanks";
        }
        return equals(TAB) ? "tab" : "'" + spelling() + "'";
    }
}
