package io.millrace.core;

import java.util.List;

/**
 * Merges sorted runs through a tournament tree of losers. Matches are played on the first eight bytes of each key. A
 * draw goes to two more words, which decide among repeats of a short key, and only then to the whole entries.
 */
public final class Merge implements Entries {
    private static final long EXHAUSTED = Long.MAX_VALUE;

    private static final int SCORED_BYTES = 7;
    private static final int LONG_KEY = 2 * SCORED_BYTES + 1;
    private static final long UNKNOWN = -1;

    private final RunReader[] runs;
    private final boolean[] exhausted;
    private final KeyOrder order;
    private final boolean byBytes;

    // Node n has the children 2n and 2n + 1, and run r is the leaf runs.length + r.
    private final int[] losers;
    private final long[] loserScores;
    private int winner = -1;

    // Of each run's entry, once it has drawn: seven more bytes of the key with its length, and the value's first eight.
    private final long[] keyTails;
    private final long[] valueHeads;

    private Merge(List<RunReader> runs, KeyOrder order) {
        this.runs = runs.toArray(RunReader[]::new);
        this.order = order;
        byBytes = order.equals(KeyOrder.BYTES);
        exhausted = new boolean[runs.size()];
        keyTails = new long[runs.size()];
        valueHeads = new long[runs.size()];
        losers = new int[runs.size()];
        loserScores = new long[runs.size()];
    }

    public static Entries of(List<RunReader> runs, KeyOrder order) {
        return switch (runs.size()) {
            case 0 -> RunReader.of(new Slice());
            case 1 -> runs.get(0);
            default -> new Merge(runs, order);
        };
    }

    @Override
    public boolean next() {
        winner = winner < 0 ? play(1) : replay(winner);
        return !exhausted[winner];
    }

    @Override
    public Slice key() {
        return runs[winner].key();
    }

    @Override
    public Slice value() {
        return runs[winner].value();
    }

    /** Plays the first round below a node, and returns its winner. */
    private int play(int node) {
        if (node >= runs.length) {
            advance(node - runs.length);
            return node - runs.length;
        }
        int left = play(2 * node);
        int right = play(2 * node + 1);
        boolean leftWins = precedes(left, right);
        losers[node] = leftWins ? right : left;
        loserScores[node] = score(losers[node]);
        return leftWins ? left : right;
    }

    /** Moves a run to its next entry, and plays that up to the root. */
    private int replay(int run) {
        advance(run);
        int champion = run;
        long score = score(run);
        for (int node = (runs.length + run) >>> 1; node > 0; node >>>= 1) {
            int rival = losers[node];
            long rivalScore = loserScores[node];
            // Who wins is a coin toss to the branch predictor, so the swap is done with a mask.
            long swap = rivalScore == score ? replayDraw(rival, champion) : (rivalScore - score) >> 63;
            int runChange = (rival ^ champion) & (int) swap;
            long scoreChange = (rivalScore ^ score) & swap;
            losers[node] = rival ^ runChange;
            loserScores[node] = rivalScore ^ scoreChange;
            champion ^= runChange;
            score ^= scoreChange;
        }
        return champion;
    }

    /** All ones if the left run wins. */
    private long replayDraw(int left, int right) {
        if (!byBytes || exhausted[left] || exhausted[right]) {
            return precedes(left, right) ? -1 : 0;
        }
        long tail = keyTail(left);
        long difference = tail - keyTail(right);
        if (difference == 0 && (tail & LONG_KEY) == LONG_KEY) {
            return precedes(left, right) ? -1 : 0;
        }
        if (difference == 0) {
            difference = valueHeads[left] - valueHeads[right];
        }
        if (difference == 0) {
            difference = runs[left].value().compareBytes(runs[right].value());
        }
        return difference >> 63;
    }

    private long keyTail(int run) {
        if (keyTails[run] == UNKNOWN) {
            Slice key = runs[run].key();
            long bytes = Bytes.prefix(key.bytes, Math.min(key.start + SCORED_BYTES, key.end), key.end);
            keyTails[run] = ((bytes >>> Byte.SIZE) << 4) | Math.min(key.length(), LONG_KEY);
            valueHeads[run] = runs[run].value().prefix() >>> 1;
        }
        return keyTails[run];
    }

    private void advance(int run) {
        keyTails[run] = UNKNOWN;
        if (!runs[run].next()) {
            exhausted[run] = true;
        }
    }

    /** Never negative, so that the difference of two scores cannot overflow. */
    private long score(int run) {
        if (exhausted[run]) {
            return EXHAUSTED;
        }
        if (!byBytes) {
            return 0;
        }
        // Entries without a key come first, and differ only in their values.
        Slice key = runs[run].key();
        return key.isEmpty() ? runs[run].value().prefix() >>> 2 : (key.prefix() >>> 2) | (1L << 62);
    }

    private boolean precedes(int left, int right) {
        if (exhausted[left] || exhausted[right]) {
            return !exhausted[left];
        }
        return order.compare(runs[left].key(), runs[left].value(), runs[right].key(), runs[right].value()) < 0;
    }
}
