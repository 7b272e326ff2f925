package io.millrace.bench;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing buffer of generated text, which makes no object for a field. */
final class Text {
    private static final byte[] SYMBOLS =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".getBytes(StandardCharsets.US_ASCII);

    private byte[] bytes = new byte[1 << 16];
    private int length;

    /** Scatters numbers one to one, so that a row's text can be worked out again from its number. */
    static long scatter(long number) {
        long mixed = (number + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }

    Text add(char ascii) {
        int at = reserve(1);
        bytes[at] = (byte) ascii;
        return this;
    }

    Text add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    Text add(byte[] text) {
        int at = reserve(text.length);
        System.arraycopy(text, 0, bytes, at, text.length);
        return this;
    }

    /** Adds the last {@code width} digits of a number that is not negative. */
    Text digits(long number, int width) {
        int at = reserve(width);
        for (int place = width - 1; place >= 0; place--, number /= 10) {
            bytes[at + place] = (byte) ('0' + number % 10);
        }
        return this;
    }

    Text integer(long number) {
        return decimal(number, 0);
    }

    /** Adds {@code unscaled} with a point before its last {@code decimals} digits. */
    Text decimal(long unscaled, int decimals) {
        long magnitude = Math.abs(unscaled);
        long whole = magnitude;
        for (int place = 0; place < decimals; place++) {
            whole /= 10;
        }
        int width = 1;
        for (long limit = 10; limit <= whole; limit *= 10) {
            width++;
        }
        if (unscaled < 0) {
            add('-');
        }
        digits(whole, width);
        return decimals == 0 ? this : add('.').digits(magnitude, decimals);
    }

    /** Adds {@code width} Base64 symbols that look random and depend on {@code identity} alone. */
    Text token(long identity, int width) {
        int at = reserve(width);
        for (int start = 0; start < width; start += 10) {
            identity = scatter(identity);
            long bits = identity;
            for (int place = start; place < Math.min(start + 10, width); place++, bits >>>= 6) {
                bytes[at + place] = SYMBOLS[(int) (bits & 63)];
            }
        }
        return this;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }

    /** Returns where the new room starts. It may replace the array, so call it before indexing. */
    private int reserve(int count) {
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + count));
        }
        length += count;
        return length - count;
    }
}
