package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.pipeline.ValueBuffer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the number of a given rank among any amount of numbers, without sorting them. Random pivots divide the numbers into
 * parts, and the search goes on in a copy of the part that holds the rank. Part 2n + 1 is what equals pivot n, and part 2n
 * what lies just below it.
 */
final class RankFinder {
    /** One less than a power of two, for the binary search. */
    private static final int MOST_PIVOTS = 15;

    /** Less than most keys take, so that each of a few numbers becomes a pivot. */
    private static final int BYTES_PER_PIVOT = 6;

    private static final int NO_PART = -1;

    private final Supplier<ValueBuffer> buffers;

    /** Each value is a weight, and then the keys of numbers that came so many times. */
    private final ValueBuffer lists;

    private long bytesOfKeys;

    private final ByteBuilder[] pivots = new ByteBuilder[MOST_PIVOTS];
    private final long[] pivotScores = new long[MOST_PIVOTS + 1];
    private final long[] partSizes = new long[2 * MOST_PIVOTS + 1];
    private int pivotCount;

    private @Nullable RankFinder copy;
    private int copiedPart = NO_PART;

    private final ByteBuilder list = new ByteBuilder();
    private final Slice key = new Slice();

    RankFinder(Supplier<ValueBuffer> buffers) {
        this.buffers = buffers;
        lists = buffers.get();
        Arrays.setAll(pivots, index -> new ByteBuilder());
    }

    void clear() {
        lists.clear();
        bytesOfKeys = 0;
        pivotCount = 0;
        copiedPart = NO_PART;
    }

    /** Adds one or more {@link NumberKeys}, each of which came so many times. All must come before any question. */
    void add(Slice keys, long times) {
        lists.add(list.clear().appendVarying(times).append(keys));
        bytesOfKeys += keys.length();
    }

    long size() {
        divide();
        long size = 0;
        for (long partSize : partSizes) {
            size += partSize;
        }
        return size;
    }

    /** The least number has rank 0. */
    BigDecimal numberAt(long rank) {
        divide();
        int part = 0;
        long rankInPart = rank;
        for (; rankInPart >= partSizes[part]; part++) {
            rankInPart -= partSizes[part];
        }
        return part % 2 == 1
                ? NumberKeys.take(key.set(pivots[part / 2]))
                : copyOf(part).numberAt(rankInPart);
    }

    private void divide() {
        if (pivotCount == 0) {
            drawPivots();
            measureParts();
        }
    }

    /** Takes the key at a random place in each equal stretch of the bytes. */
    private void drawPivots() {
        int wanted = (int) Math.min(MOST_PIVOTS, bytesOfKeys / BYTES_PER_PIVOT + 1);
        long next = randomPlace(0, wanted);
        long passed = 0;
        for (lists.rewind(); pivotCount < wanted && lists.next(); ) {
            Slice keys = lists.value();
            keys.takeVarying();
            passed += keys.length();
            while (next < passed) {
                takeKey(keys);
                for (; next < passed - keys.length(); next = randomPlace(pivotCount, wanted)) {
                    pivots[pivotCount++].clear().append(key);
                }
            }
        }
        Arrays.sort(pivots, 0, pivotCount, Slice::compareBytes);
        Arrays.setAll(pivotScores, index -> index < pivotCount ? scoreOf(pivots[index]) : Long.MAX_VALUE);
    }

    private long randomPlace(int stretch, int stretches) {
        return (stretch * bytesOfKeys + ThreadLocalRandom.current().nextLong(bytesOfKeys)) / stretches;
    }

    private void measureParts() {
        Arrays.fill(partSizes, 0);
        for (lists.rewind(); lists.next(); ) {
            Slice keys = lists.value();
            long times = keys.takeVarying();
            while (!keys.isEmpty()) {
                partSizes[partOf(takeKey(keys))] += times;
            }
        }
    }

    /** The two ranks around a percentile mostly lie in one part, so the last copy is kept. */
    private RankFinder copyOf(int part) {
        if (copy == null) {
            copy = new RankFinder(buffers);
        }
        if (part != copiedPart) {
            copiedPart = part;
            copy.clear();
            for (lists.rewind(); lists.next(); ) {
                Slice keys = lists.value();
                long times = keys.takeVarying();
                list.clear();
                while (!keys.isEmpty()) {
                    if (partOf(takeKey(keys)) == part) {
                        list.append(key);
                    }
                }
                if (!list.isEmpty()) {
                    copy.add(list, times);
                }
            }
        }
        return copy;
    }

    private Slice takeKey(Slice keys) {
        int start = keys.start();
        return key.set(keys.bytes(), start, NumberKeys.skip(keys).start());
    }

    /** The search has no branch, which would be mispredicted half the time. */
    private int partOf(Slice number) {
        long score = scoreOf(number);
        int below = 0;
        for (int step = (MOST_PIVOTS + 1) / 2; step > 0; step /= 2) {
            below += step & (int) ((pivotScores[below + step - 1] - score) >> 63);
        }
        for (; pivotScores[below] == score; below++) {
            int order = number.compareBytes(pivots[below]);
            if (order <= 0) {
                return order == 0 ? 2 * below + 1 : 2 * below;
            }
        }
        return 2 * below;
    }

    /** Orders as the key's first bytes do, and lies between zero and the score that stands for no pivot. */
    private static long scoreOf(Slice number) {
        return number.prefix() >>> 2;
    }
}
