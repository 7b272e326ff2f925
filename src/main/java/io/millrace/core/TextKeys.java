package io.millrace.core;

/**
 * Encodes text so that something may follow it in a key without disturbing its order. This is a stored format: the
 * bytes 0 and 1 become 1 1 and 1 2, and a 0 ends the text. A descending key has every bit flipped.
 */
public final class TextKeys {
    private static final int END = 0;
    private static final int ESCAPE = 1;

    private TextKeys() {}

    public static ByteBuilder append(Slice text, ByteBuilder out) {
        int from = text.start;
        while (true) {
            int special = Bytes.indexOfEither(text.bytes, from, text.end, END, ESCAPE);
            out.append(text.bytes, from, special);
            if (special == text.end) {
                return out.append(END);
            }
            out.append(ESCAPE).append(text.bytes[special] + 1);
            from = special + 1;
        }
    }

    public static ByteBuilder append(Slice text, boolean descending, ByteBuilder out) {
        int start = out.end();
        append(text, out);
        return descending ? out.invertFrom(start) : out;
    }

    /** Moves past a key. */
    public static Slice skip(Slice in, boolean descending) {
        in.start = Bytes.indexOf(in.bytes, in.start, in.end, descending ? ~END : END) + 1;
        return in;
    }

    /** Takes an ascending key, and replaces the content of {@code text} with what it stands for. */
    public static Slice take(Slice in, ByteBuilder text) {
        text.clear();
        while (true) {
            int special = Bytes.indexOfEither(in.bytes, in.start, in.end, END, ESCAPE);
            text.append(in.bytes, in.start, special);
            in.start = special;
            if (in.takeByte() == END) {
                return text;
            }
            text.append(in.takeByte() - 1);
        }
    }
}
