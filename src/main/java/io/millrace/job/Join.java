package io.millrace.job;

import io.millrace.core.MillraceException;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;

/**
 * Every matching pair of rows from two inputs: the key, the left's other fields, the right's other fields. A key with an
 * empty column matches nothing.
 *
 * <p>Both sides are sorted by key and merged, unless one is small enough for a {@link BroadcastJoin}.
 *
 * @param ordered false to let the rows come in any order
 */
public record Join(List<Column> leftKeys, List<Column> rightKeys, Type type, boolean ordered) implements Job {
    static final int LEFT = 0;
    static final int RIGHT = 1;

    /** Which rows the result holds. */
    public enum Type {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        /** The left rows that have a match, as they were read. */
        SEMI,
        /** The left rows that have none, as they were read. */
        ANTI;

        boolean pairsRows() {
            return this != SEMI && this != ANTI;
        }

        boolean keepsUnmatched(int side) {
            return this == FULL || (side == Join.LEFT ? this == LEFT || this == ANTI : this == RIGHT);
        }
    }

    public Join {
        if (leftKeys.isEmpty() || leftKeys.size() != rightKeys.size()) {
            throw MillraceException.wrongCall("both sides of a join need the same number of key columns, not "
                    + leftKeys.size() + " and " + rightKeys.size());
        }
    }

    public static Join on(Type type, Column... keys) {
        return new Join(List.of(keys), List.of(keys), type, true);
    }

    List<Column> keys(int side) {
        return side == LEFT ? leftKeys : rightKeys;
    }

    @Override
    public String name() {
        return "join";
    }

    @Override
    public List<Needs> needs() {
        return List.of(
                Needs.columns(leftKeys, List.of()).and(type.pairsRows() ? Needs.Use.FIELDS : Needs.Use.WHOLE),
                Needs.columns(rightKeys, List.of()).and(type.pairsRows() ? Needs.Use.FIELDS : Needs.Use.NONE));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return type.pairsRows() ? JoinWriter.heading(this, leads) : Heading.ofRows(leads.get(LEFT));
    }

    @Override
    public boolean testsResult() {
        return type.pairsRows();
    }

    @Override
    public Mapper newMapper(MapContext context) {
        return MergeJoin.newMapper(this, context.entries());
    }

    @Override
    public List<Stage> stages() {
        return List.of(new MergeJoin(this));
    }

    @Override
    public Job tunedFor(List<Long> sizes, long small) {
        int smaller = sizes.get(RIGHT) <= sizes.get(LEFT) ? RIGHT : LEFT;
        return BroadcastJoin.pays(this, smaller, sizes, small) ? new BroadcastJoin(this, smaller) : this;
    }
}
