package io.millrace.format;

import io.millrace.core.Bytes;

/** Which bytes may be part of a word. Text can be cut at any other byte. */
public enum WordRule {
    /** Anything but space, tab, CR, LF and form feed, as in Hadoop's example. */
    BETWEEN_BLANKS {
        @Override
        long wordBytes(long word) {
            long low = word & Bytes.LOW_BITS;
            // Each sum reaches a byte's high bit unless the byte is tab or CR, LF, form feed, or space.
            long others = (((low & ~Bytes.repeat('\t' ^ '\r')) ^ Bytes.repeat('\t')) + Bytes.LOW_BITS)
                    & ((low ^ Bytes.repeat('\n')) + Bytes.LOW_BITS)
                    & ((low ^ Bytes.repeat('\f')) + Bytes.LOW_BITS)
                    & ((low ^ Bytes.repeat(' ')) + Bytes.LOW_BITS);
            return (others | word) & Bytes.HIGH_BITS;
        }
    },
    /** ASCII letters, and every byte outside ASCII, which takes a closer look. */
    LETTERS {
        @Override
        long wordBytes(long word) {
            long lowered = word | Bytes.repeat(' ');
            return (Bytes.below(lowered, 'z' + 1) & ~Bytes.below(lowered, 'a')) | (word & Bytes.HIGH_BITS);
        }
    };

    /** The high bit of each of eight bytes that may be part of a word. */
    abstract long wordBytes(long word);

    /** Marks each byte that may be part of a word; see {@link io.millrace.core.Marks}. */
    void mark(byte[] bytes, int from, int count, long[] groups) {
        for (int group = 0; group < count; group++) {
            groups[group] = Bytes.pack(wordBytes(Bytes.word(bytes, from + group * Long.BYTES)));
        }
    }

    /** The first place of a byte that is part of no word, or {@code end}. */
    public int indexOfSeparator(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end && !separates(bytes[at])) {
            at++;
        }
        return at;
    }

    public boolean separates(byte character) {
        return (wordBytes(character) & 0x80) == 0;
    }
}
