package io.millrace.core;

import java.util.Arrays;

/** Sorts words as unsigned numbers, ignoring their lowest bits: a radix sort that passes over bits that never vary. */
final class WordSorter {
    private static final int FEW = 48;
    private static final int MANY = 4096;
    private static final int NARROW_DIGIT = 8;
    private static final int WIDE_DIGIT = 11;

    private final long significant;
    private final int[] counts = new int[1 << WIDE_DIGIT];
    private long[] spare = new long[0];

    WordSorter(int ignoredBits) {
        significant = -1L << ignoredBits;
    }

    void sort(long[] words, int from, int to) {
        int length = to - from;
        if (length <= FEW) {
            sortByInsertion(words, from, to);
            return;
        }
        if (spare.length < length) {
            spare = new long[words.length];
        }
        int digitBits = length < MANY ? NARROW_DIGIT : WIDE_DIGIT;
        int digitMask = (1 << digitBits) - 1;
        boolean inSpare = false;
        for (long varying = varyingBits(words, from, to); varying != 0; inSpare = !inSpare) {
            int shift = Long.numberOfTrailingZeros(varying);
            if (inSpare) {
                distribute(spare, 0, words, from, length, shift, digitMask);
            } else {
                distribute(words, from, spare, 0, length, shift, digitMask);
            }
            varying &= ~((long) digitMask << shift);
        }
        if (inSpare) {
            System.arraycopy(spare, 0, words, from, length);
        }
    }

    private long varyingBits(long[] words, int from, int to) {
        long first = words[from];
        long varying = 0;
        for (int at = from; at < to; at++) {
            varying |= words[at] ^ first;
        }
        return varying & significant;
    }

    private void distribute(long[] source, int from, long[] target, int targetFrom, int length, int shift, int mask) {
        Arrays.fill(counts, 0, mask + 1, 0);
        for (int at = from; at < from + length; at++) {
            counts[(int) (source[at] >>> shift) & mask]++;
        }
        for (int digit = 0, start = targetFrom; digit <= mask; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
        for (int at = from; at < from + length; at++) {
            long word = source[at];
            target[counts[(int) (word >>> shift) & mask]++] = word;
        }
    }

    private static void sortByInsertion(long[] words, int from, int to) {
        for (int next = from + 1; next < to; next++) {
            long word = words[next];
            int at = next;
            for (; at > from && Long.compareUnsigned(words[at - 1], word) > 0; at--) {
                words[at] = words[at - 1];
            }
            words[at] = word;
        }
    }
}
