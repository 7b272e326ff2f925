package io.millrace.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Bytes;
import io.millrace.core.Slice;
import java.util.Locale;

/** Works on the characters of UTF-8 text in place. Unlike the JDK's decoder, it leaves invalid bytes as they are. */
public final class Utf8 {
    /** What {@link #decode} gives for a byte that starts no character. */
    public static final int INVALID = -1;

    private Utf8() {}

    public static int decode(byte[] bytes, int at, int end) {
        int lead = bytes[at];
        if (lead >= 0) {
            return lead;
        }
        int length = Integer.numberOfLeadingZeros(~lead << 24);
        if (length < 2 || length > 4 || at + length > end) {
            return INVALID;
        }
        int character = lead & (0x7F >> length);
        for (int next = at + 1; next < at + length; next++) {
            if ((bytes[next] & 0xC0) != 0x80) {
                return INVALID;
            }
            character = (character << 6) | (bytes[next] & 0x3F);
        }
        boolean surrogate = character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE;
        return length(character) == length && character <= Character.MAX_CODE_POINT && !surrogate ? character : INVALID;
    }

    /** The bytes that a decoded character takes: one, if it is {@link #INVALID}. */
    public static int length(int character) {
        if (character < 0x800) {
            return character < 0x80 ? 1 : 2;
        }
        return character < 0x10000 ? 3 : 4;
    }

    /** Replaces the content of {@code out} with the text in lower case, by Unicode's rules for no one language. */
    public static Slice lowerCase(Slice text, ByteBuilder out) {
        byte[] bytes = text.bytes();
        int end = text.end();
        out.clear();
        if (Bytes.indexOfNonAscii(bytes, text.start(), end) == end) {
            byte[] lowered = out.reserve(text.length());
            for (int offset = 0; offset < text.length(); offset += Long.BYTES) {
                Bytes.setWord(lowered, offset, lowerAscii(Bytes.word(bytes, text.start() + offset)));
            }
            return out.extend(text.length());
        }
        for (int from = text.start(); from < end; ) {
            int invalid = endOfValid(bytes, from, end);
            String valid = new String(bytes, from, invalid - from, UTF_8);
            from = Math.min(invalid + 1, end);
            out.append(valid.toLowerCase(Locale.ROOT).getBytes(UTF_8)).append(bytes, invalid, from);
        }
        return out;
    }

    /** As {@link #lowerCase}, but a letter's neighbours never matter, as they do to sigma. This suits searching. */
    public static Slice foldCase(Slice text, ByteBuilder out) {
        byte[] bytes = lowerCase(text, out).bytes();
        for (int at = 0; (at = Bytes.indexOfNonAscii(bytes, at, out.end())) < out.end(); at++) {
            if (decode(bytes, at, out.end()) == 'ς') {
                // The usual sigma is the next character.
                bytes[at + 1]++;
            }
        }
        return out;
    }

    /** Lowers the ASCII capitals among eight bytes. */
    static long lowerAscii(long word) {
        long capitals = Bytes.below(word, 'Z' + 1) & ~Bytes.below(word, 'A');
        return word | (capitals >>> 2);
    }

    private static int endOfValid(byte[] bytes, int from, int end) {
        int at = from;
        for (int character; at < end && (character = decode(bytes, at, end)) != INVALID; ) {
            at += length(character);
        }
        return at;
    }
}
