package io.millrace.core;

/** The layout of an entry, in memory, on the wire and in watch state: both lengths, the key, the value. */
final class EntryCodec {
    private EntryCodec() {}

    static void append(Slice key, Slice value, ByteBuilder out) {
        int keyLength = key.length();
        int valueLength = value.length();
        if ((keyLength | valueLength) >= 0x80) {
            out.appendVarying(keyLength).appendVarying(valueLength).append(key).append(value);
            return;
        }
        int length = 2 + keyLength + valueLength;
        byte[] bytes = out.reserve(length);
        int at = out.end;
        out.end = at + length;
        Bytes.setWord(bytes, at, keyLength | ((long) valueLength << Byte.SIZE));
        Bytes.copy(key.bytes, key.start, bytes, at + 2, keyLength);
        Bytes.copy(value.bytes, value.start, bytes, at + 2 + keyLength, valueLength);
    }

    /** Points the slices at the entry that starts at {@code at}, and returns its end. */
    static int read(byte[] bytes, int at, Slice key, Slice value) {
        int keyLength = bytes[at];
        int valueLength = bytes[at + 1];
        int keyStart = at + 2;
        if ((keyLength | valueLength) < 0) {
            key.set(bytes, at, bytes.length);
            keyLength = (int) key.takeVarying();
            valueLength = (int) key.takeVarying();
            keyStart = key.start;
        }
        int valueStart = keyStart + keyLength;
        key.set(bytes, keyStart, valueStart);
        value.set(bytes, valueStart, valueStart + valueLength);
        return valueStart + valueLength;
    }
}
