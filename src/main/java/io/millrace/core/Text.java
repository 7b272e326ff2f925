package io.millrace.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable run of bytes, usually UTF-8. Unlike a {@code String}, it keeps invalid bytes as they are. */
public final class Text implements Comparable<Text>, Serializable {
    public static final Text EMPTY = of("");

    private static final long serialVersionUID = 1;

    private final byte[] padded;

    private Text(Slice content) {
        padded = Bytes.allocate(content.length());
        System.arraycopy(content.bytes, content.start, padded, 0, content.length());
    }

    public static Text of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Text of(byte[] content) {
        return new Text(new Slice().set(content, 0, content.length));
    }

    public static Text of(Slice content) {
        return new Text(content);
    }

    public int length() {
        return padded.length - Bytes.PADDING;
    }

    /** A new view, which the caller may move but not write through. */
    public Slice slice() {
        return new Slice().set(padded, 0, length());
    }

    @Override
    public int compareTo(Text other) {
        return Bytes.compare(padded, 0, length(), other.padded, 0, other.length());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text && Arrays.equals(padded, text.padded);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(padded);
    }

    @Override
    public String toString() {
        return slice().toString();
    }
}
