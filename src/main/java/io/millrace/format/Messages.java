package io.millrace.format;

import io.millrace.core.Slice;

/** Puts users' text into messages, where it must stay text. */
public final class Messages {
    private static final int LONGEST_EXCERPT = 200;

    private Messages() {}

    /** The beginning of some data, on one line. */
    public static String excerpt(Slice data) {
        Slice beginning = new Slice().set(data).truncate(Math.min(data.length(), LONGEST_EXCERPT));
        return escape(beginning.toString()) + (data.length() > LONGEST_EXCERPT ? "…" : "");
    }

    /** Spells out the characters that a terminal would obey instead of showing. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(character -> {
            switch (character) {
                case '\t' -> escaped.append("\\t");
                case '\n' -> escaped.append("\\n");
                case '\r' -> escaped.append("\\r");
                default ->
                    escaped.append(
                            isControl(character)
                                    ? (character < 0x100 ? "\\x%02x" : "\\u%04x").formatted(character)
                                    : Character.toString(character));
            }
        });
        return escaped.toString();
    }

    private static boolean isControl(int character) {
        boolean separatesOrReorders =
                (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
        return Character.isISOControl(character) || separatesOrReorders;
    }
}
