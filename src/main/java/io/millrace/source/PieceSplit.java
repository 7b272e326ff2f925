package io.millrace.source;

import io.millrace.format.Layout;
import java.util.List;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The work that a reader asks for at one time: a range of a large file, or many small files. Its checkpointed position
 * is the offset within a piece, with the index of that piece in place of a count of records.
 */
public final class PieceSplit extends FileSourceSplit {
    private static final long serialVersionUID = 1;
    private static final Path NO_PATH = new Path("/");

    private final long rank;
    private final List<Piece> pieces;
    private final List<Layout> leads;
    private final @Nullable RoundEnd roundEnd;

    private PieceSplit(
            long rank,
            List<Piece> pieces,
            List<Layout> leads,
            @Nullable RoundEnd roundEnd,
            @Nullable CheckpointedPosition position) {
        super(Long.toString(rank), NO_PATH, 0, 0, 0, 0, new String[0], position);
        this.rank = rank;
        this.pieces = List.copyOf(pieces);
        this.leads = leads;
        this.roundEnd = roundEnd;
    }

    /** The rank is unique in a job, and rises in input order. */
    public static PieceSplit of(long rank, List<Piece> pieces, List<Layout> leads) {
        return new PieceSplit(rank, pieces, leads, null, null);
    }

    /** A reader's last split of a round, with whatever counts for this round alone. */
    static PieceSplit closing(long rank, List<Piece> provisional, RoundEnd end) {
        return new PieceSplit(rank, provisional, end.leads(), end, null);
    }

    long rank() {
        return rank;
    }

    List<Piece> pieces() {
        return pieces;
    }

    List<Layout> leads() {
        return leads;
    }

    @Nullable
    RoundEnd roundEnd() {
        return roundEnd;
    }

    /** A closing split is checkpointed as an empty one, because a job that resumes closes its own round. */
    @Override
    public FileSourceSplit updateWithCheckpointedPosition(@Nullable CheckpointedPosition position) {
        return roundEnd == null ? new PieceSplit(rank, pieces, leads, null, position) : of(rank, List.of(), leads);
    }
}
