package io.millrace.format;

import io.millrace.core.Bytes;

/** Which bytes may be part of a word. Text can be cut at any other byte. */
public enum WordRule {
    /** Anything but space, tab, CR, LF and form feed, as in Hadoop's example. */
    BETWEEN_BLANKS {
        @Override
        long wordBytes(long word) {
            long controls = Bytes.below(word, '\r' + 1) & ~Bytes.below(word, '\t');
            long verticalTabs = Bytes.zeros(word ^ Bytes.repeat(0x0B));
            return ~((controls ^ verticalTabs) | Bytes.zeros(word ^ Bytes.repeat(' '))) & Bytes.HIGH_BITS;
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

    /** A bit for each of 64 bytes that may be part of a word. */
    public long mark(byte[] bytes, int base) {
        long marks = 0;
        for (int offset = 0; offset < Long.SIZE; offset += Long.BYTES) {
            marks |= Bytes.pack(wordBytes(Bytes.word(bytes, base + offset))) << offset;
        }
        return marks;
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
