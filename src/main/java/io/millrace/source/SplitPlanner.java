package io.millrace.source;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts and gathers files into splits. Unless the user sets a size, each split takes a share of what is left: large
 * ones first, which cost little to start, and small ones last, so that the readers finish together.
 */
public final class SplitPlanner {
    /** The split size that leaves the choice to the planner. */
    public static final long AUTOMATIC = 0;

    private static final long SMALLEST = 4 << 20;
    private static final long LARGEST = 1 << 30;
    private static final int MOST_PIECES = 500;

    /** Opening a file costs about as much as reading this many bytes. */
    private static final long COST_OF_OPENING = 16 << 10;

    /** A compressed byte is about this much more work than a plain one. */
    private static final int COST_OF_DECOMPRESSING = 8;

    private final List<List<Piece>> splits = new ArrayList<>();
    private final long splitSize;
    private final int parallelism;
    private long remaining;
    private long room;

    /** Makes the piece for a range of a {@link Stretch}. */
    @FunctionalInterface
    public interface PieceFactory {
        Piece piece(long start, long end);
    }

    /** Bytes of one file that are to be read. */
    public record Stretch(long start, long end, boolean splittable, PieceFactory pieces) {
        long cost() {
            return (end - start) * (splittable ? 1 : COST_OF_DECOMPRESSING) + COST_OF_OPENING;
        }
    }

    private SplitPlanner(long splitSize, int parallelism, long total) {
        this.splitSize = splitSize;
        this.parallelism = parallelism;
        this.remaining = total;
    }

    /** The pieces of each split, all in the order of the stretches. */
    public static List<List<Piece>> plan(List<Stretch> stretches, long splitSize, int parallelism) {
        SplitPlanner planner = new SplitPlanner(
                splitSize,
                parallelism,
                stretches.stream().mapToLong(Stretch::cost).sum());
        stretches.forEach(planner::add);
        return planner.splits;
    }

    private void add(Stretch stretch) {
        long start = stretch.start();
        do {
            if (room <= 0 || last().size() == MOST_PIECES) {
                splits.add(new ArrayList<>());
                long share = Math.max(SMALLEST, Math.min(remaining / (2L * parallelism), LARGEST));
                room = splitSize == AUTOMATIC ? share : splitSize;
            }
            long end = stretch.splittable() ? start + Math.min(stretch.end() - start, room) : stretch.end();
            last().add(stretch.pieces().piece(start, end));
            long cost = end < stretch.end() ? end - start : stretch.cost() - (start - stretch.start());
            room -= cost;
            remaining -= cost;
            start = end;
        } while (start < stretch.end());
    }

    private List<Piece> last() {
        return splits.get(splits.size() - 1);
    }
}
