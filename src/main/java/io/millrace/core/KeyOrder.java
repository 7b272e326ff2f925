package io.millrace.core;

/** The order of keys. Millrace's own jobs encode their keys for {@link #BYTES}; a Hadoop job may bring a comparator. */
@FunctionalInterface
public interface KeyOrder {
    KeyOrder BYTES = Slice::compareBytes;

    int compare(Slice left, Slice right);

    default int compare(Slice leftKey, Slice leftValue, Slice rightKey, Slice rightValue) {
        int byKey = compare(leftKey, rightKey);
        return byKey != 0 ? byKey : leftValue.compareBytes(rightValue);
    }
}
