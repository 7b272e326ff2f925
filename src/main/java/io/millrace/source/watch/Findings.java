package io.millrace.source.watch;

import io.millrace.source.Input;
import io.millrace.source.InputFile;
import io.millrace.source.Piece;
import io.millrace.source.SplitPlanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one look at the inputs has found to do. */
final class Findings {
    private record Placed(InputFile file, SplitPlanner.Stretch stretch) {}

    private final List<Placed> stretches = new ArrayList<>();
    private final Set<Integer> inputsRead = new HashSet<>();

    /** The rows that count for the next publication alone. */
    final List<Piece> provisional = new ArrayList<>();

    final List<String> notes = new ArrayList<>();
    final List<String> waiting = new ArrayList<>();

    /** Whether the result may have changed. */
    boolean publishes;

    /** Whether a second listing is needed to be sure. */
    boolean inDoubt;

    void read(KnownFile file, Growth growth, Input input) {
        publishes = true;
        long rowStart = growth.start();
        SplitPlanner.PieceFactory pieces =
                (start, end) -> new FollowedPiece(file, input.roots(), input.container(), rowStart, start, end);
        add(
                file,
                new SplitPlanner.Stretch(
                        rowStart,
                        file.progress().consumed(),
                        growth.probe().text().isSeekable(),
                        pieces));
    }

    /** Makes an unfinished row count for good. If it has counted provisionally, the result stays the same. */
    void finish(KnownFile file, HeldPiece row) {
        publishes |= !file.lastRow().counts();
        add(file, new SplitPlanner.Stretch(0, row.bytes().length(), false, (start, end) -> row));
    }

    private void add(KnownFile file, SplitPlanner.Stretch stretch) {
        inputsRead.add(file.file().input());
        stretches.add(new Placed(file.file(), stretch));
    }

    boolean readsFrom(int input) {
        return inputsRead.contains(input);
    }

    /** In input order. */
    List<SplitPlanner.Stretch> stretches() {
        return stretches.stream()
                .sorted(Comparator.comparingInt((Placed placed) -> placed.file.input())
                        .thenComparing(placed -> placed.file.place()))
                .map(Placed::stretch)
                .toList();
    }
}
