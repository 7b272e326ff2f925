package io.millrace.format;

import io.millrace.core.Marks;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import java.util.function.Consumer;

/** Finds words where a byte that is part of one meets a byte that is not, and hands on batches. */
public final class WordScanner {
    private final WordRule rule;
    private final Consumer<Slices> out;
    private final Marks marks;
    private final Slices words = new Slices();

    /** The start and the end of each word in turn. */
    private final int[] edges = new int[2 * Slices.CAPACITY + Marks.STRIDE];

    private byte[] bytes = words.bytes();
    private int count;

    public WordScanner(WordRule rule, Consumer<Slices> out) {
        this.rule = rule;
        this.out = out;
        marks = new Marks(rule::mark);
    }

    /** The text's array must stay as it is until {@link #flush}. */
    public void scan(Slice text) {
        if (text.bytes() != bytes) {
            flush();
            bytes = text.bytes();
        }
        long carry = 0;
        for (int window = text.start(); window < text.end(); window += Marks.WINDOW) {
            int length = marks.mark(bytes, window, text.end());
            for (int offset = 0; offset < length; offset += Marks.STRIDE) {
                long inWord = marks.at(offset);
                addEdges(inWord ^ ((inWord << 1) | carry), window + offset);
                carry = inWord >>> (Marks.STRIDE - 1);
            }
        }
        addEdges(carry, text.end());
    }

    private void addEdges(long changes, int base) {
        count = Marks.list(changes, base, edges, count);
        if (count > 2 * Slices.CAPACITY - Marks.STRIDE) {
            flush();
        }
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
