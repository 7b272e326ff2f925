package io.millrace.format;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.util.stream.Stream;

/** Recognises the words that stand for a missing value. */
final class MissingWords {
    private static final int LONGEST_USUAL = 4;
    private static final long[] USUAL = Stream.of("", "na", "n/a", "null", "nan", "\\n", "-")
            .mapToLong(word -> signature(Text.of(word).slice()))
            .toArray();

    private final Slice[] own;
    private final Slice trimmed = new Slice();

    MissingWords(NumberStyle style) {
        own = style.nullWords().stream()
                .map(word -> Text.of(word.strip()).slice())
                .toArray(Slice[]::new);
    }

    boolean contains(Slice field) {
        Separators.trim(trimmed.set(field));
        if (trimmed.length() <= LONGEST_USUAL) {
            long signature = signature(trimmed);
            for (long usual : USUAL) {
                if (signature == usual) {
                    return true;
                }
            }
        }
        for (Slice word : own) {
            if (word.hasSameBytes(trimmed)) {
                return true;
            }
        }
        return false;
    }

    private static long signature(Slice shortWord) {
        return Utf8.lowerAscii(shortWord.prefix()) | shortWord.length();
    }
}
