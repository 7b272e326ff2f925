package io.millrace.format;

import io.millrace.core.Slice;
import io.millrace.core.Slices;
import java.util.function.Consumer;

/** Finds words 64 bytes at a time, where a byte that is part of one meets a byte that is not, and hands on batches. */
public final class WordScanner {
    private static final int STRIDE = Long.SIZE;

    private final WordRule rule;
    private final Consumer<Slices> out;
    private final Slices words = new Slices();

    /** The start and the end of each word in turn. */
    private final int[] edges = new int[2 * Slices.CAPACITY + STRIDE];

    private byte[] bytes = words.bytes();
    private int count;

    public WordScanner(WordRule rule, Consumer<Slices> out) {
        this.rule = rule;
        this.out = out;
    }

    /** The text's array must stay as it is until {@link #flush}. */
    public void scan(Slice text) {
        if (text.bytes() != bytes) {
            flush();
            bytes = text.bytes();
        }
        int end = text.end();
        long carry = 0;
        for (int base = text.start(); base <= end; base += STRIDE) {
            long inWord = rule.mark(bytes, base) & (end - base < STRIDE ? (1L << (end - base)) - 1 : -1);
            addEdges(inWord ^ ((inWord << 1) | carry), base);
            carry = inWord >>> (STRIDE - 1);
            if (count > 2 * Slices.CAPACITY - STRIDE) {
                flush();
            }
        }
    }

    /** Writes eight at a time, wanted or not, so that the loop's length is seldom mispredicted. */
    private void addEdges(long marks, int base) {
        int total = count + Long.bitCount(marks);
        long rest = marks;
        for (int at = count; at < total; at += Byte.SIZE) {
            for (int step = 0; step < Byte.SIZE; step++) {
                edges[at + step] = base + Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
            }
        }
        count = total;
    }

    /** Hands on the words that have ended. */
    public void flush() {
        words.borrow(bytes, count / 2);
        for (int word = 0; word < count / 2; word++) {
            words.set(word, edges[2 * word], edges[2 * word + 1]);
        }
        edges[0] = edges[count & ~1];
        count &= 1;
        if (words.size() > 0) {
            out.accept(words);
        }
    }

    /** The index in the text at which a word of more than {@code limit} bytes starts, or -1. */
    public int indexOfWordLongerThan(int limit, Slice text) {
        // Such a word covers one of these places.
        for (long probe = (long) text.start() + limit; probe < text.end(); probe += limit) {
            int start = (int) probe;
            while (start > text.start() && !rule.separates(text.bytes()[start - 1])) {
                start--;
            }
            if (rule.indexOfSeparator(text.bytes(), start, text.end()) - start > limit) {
                return start - text.start();
            }
        }
        return -1;
    }
}
