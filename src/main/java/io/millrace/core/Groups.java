package io.millrace.core;

/** A cursor over sorted entries a key at a time. A key's values come in byte order, and need not all be read. */
public final class Groups {
    // Not an enum: storing a reference for every entry would cost a write barrier.
    private static final int BEFORE_ALL = 0;
    private static final int BEFORE_FIRST_VALUE = 1;
    private static final int ON_VALUE = 2;
    private static final int ON_NEXT_KEY = 3;
    private static final int AFTER_ALL = 4;

    private final Entries entries;
    private final ByteBuilder key = new ByteBuilder();
    private final Slice keyView = new Slice();
    private int position = BEFORE_ALL;

    public Groups(Entries entries) {
        this.entries = entries;
    }

    public boolean nextKey() {
        if (position == BEFORE_ALL) {
            position = entries.next() ? ON_NEXT_KEY : AFTER_ALL;
        }
        while (nextValue()) {
            // Passes over the values that the caller did not want.
        }
        if (position == AFTER_ALL) {
            return false;
        }
        key.clear().append(entries.key());
        position = BEFORE_FIRST_VALUE;
        return true;
    }

    /** Every key has at least one value. */
    public boolean nextValue() {
        if (position == BEFORE_FIRST_VALUE) {
            position = ON_VALUE;
            return true;
        }
        if (position != ON_VALUE) {
            return false;
        }
        if (!entries.next()) {
            position = AFTER_ALL;
            return false;
        }
        if (!entries.key().hasSameBytes(key)) {
            position = ON_NEXT_KEY;
            return false;
        }
        return true;
    }

    /** The whole key, however much of it the caller took before. */
    public Slice key() {
        return keyView.set(key);
    }

    /** Valid until the cursor moves. */
    public Slice value() {
        return entries.value();
    }
}
