package io.millrace.core;

import java.util.concurrent.ThreadLocalRandom;

/** A seeded hash that folds 128-bit products. Keys cannot be built to collide under seeds that nobody knows. */
public record Hashing(long firstSeed, long secondSeed) {
    /** The hash that assigns keys to buckets of watch state, and therefore part of a stored format. */
    public static final Hashing STABLE = new Hashing(0x9E3779B97F4A7C15L, 0xD1B54A32D192ED03L);

    static Hashing random() {
        return new Hashing(
                ThreadLocalRandom.current().nextLong(),
                ThreadLocalRandom.current().nextLong());
    }

    long of(long first, long second) {
        return fold(fold(first ^ firstSeed, second ^ secondSeed), STABLE.firstSeed);
    }

    public long of(byte[] bytes, int start, int end) {
        long hash = (long) end - start;
        int at = start;
        for (; end - at > 2 * Long.BYTES; at += 2 * Long.BYTES) {
            hash = fold(Bytes.word(bytes, at) ^ firstSeed, Bytes.word(bytes, at + Long.BYTES) ^ secondSeed ^ hash);
        }
        int first = Math.min(end - at, Long.BYTES);
        return of(
                Bytes.word(bytes, at) & Bytes.firstBytes(first),
                (Bytes.word(bytes, at + Long.BYTES) & Bytes.firstBytes(end - at - first)) ^ hash);
    }

    private static long fold(long left, long right) {
        return Math.multiplyHigh(left, right) ^ (left * right);
    }
}
