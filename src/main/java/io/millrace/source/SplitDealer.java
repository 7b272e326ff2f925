package io.millrace.source;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.jspecify.annotations.Nullable;

/** Deals a round's splits to the readers that ask, and then gives each of them the round's end. */
public final class SplitDealer {
    private final SplitEnumeratorContext<PieceSplit> context;
    private final boolean onlyRound;
    private final Deque<PieceSplit> pending = new ArrayDeque<>();
    private final Set<Integer> asking = new TreeSet<>();
    private final Set<Integer> closed = new HashSet<>();
    private List<Piece> provisional = List.of();
    private @Nullable RoundEnd end;
    private long nextRank;

    /** With {@code onlyRound}, a reader finishes after the round's end. */
    public SplitDealer(SplitEnumeratorContext<PieceSplit> context, boolean onlyRound, long nextRank) {
        this.context = context;
        this.onlyRound = onlyRound;
        this.nextRank = nextRank;
    }

    public void openRound(List<List<Piece>> splits, List<Piece> provisionalPieces, RoundEnd roundEnd) {
        splits.forEach(pieces -> pending.add(PieceSplit.of(nextRank++, pieces, roundEnd.leads())));
        provisional = provisionalPieces;
        end = roundEnd;
        closed.clear();
        deal();
    }

    /** Deals nothing more until the next round opens. */
    public void pause() {
        end = null;
    }

    public void request(int reader) {
        asking.add(reader);
        deal();
    }

    /** Takes back the splits of a reader that failed. All readers restart together, so the round closes again. */
    public void takeBack(Collection<PieceSplit> splits) {
        splits.stream().filter(split -> split.roundEnd() == null).forEach(pending::add);
        asking.clear();
        closed.clear();
    }

    public List<PieceSplit> pending() {
        return List.copyOf(pending);
    }

    public long nextRank() {
        return nextRank;
    }

    private void deal() {
        asking.retainAll(context.registeredReaders().keySet());
        for (int reader : List.copyOf(asking)) {
            if (end == null || closed.contains(reader)) {
                continue;
            }
            asking.remove(reader);
            if (!pending.isEmpty()) {
                context.assignSplit(pending.remove(), reader);
                continue;
            }
            closed.add(reader);
            context.assignSplit(PieceSplit.closing(nextRank++, reader == 0 ? provisional : List.of(), end), reader);
            if (onlyRound) {
                context.signalNoMoreSplits(reader);
            }
        }
    }
}
