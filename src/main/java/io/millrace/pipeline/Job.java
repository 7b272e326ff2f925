package io.millrace.pipeline;

import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import java.io.Serializable;
import java.util.List;

/** What is particular to one job. It touches no Flink class, and knows nothing of modes or parallelism. */
public interface Job extends Serializable {
    /** A word or two for Flink's dashboard. */
    String name();

    /** What the job wants from the rows of each of its inputs. */
    List<Needs> needs();

    /**
     * The columns of the result.
     *
     * @param leads the layout of each input's first file, which is empty until there is one
     */
    Heading heading(List<Layout> leads);

    Mapper newMapper(MapContext context);

    /** The first stage gets the mapper's entries, and each other those of the one before. A map-only job has none. */
    List<Stage> stages();

    /** Whether the user's conditions test the rows of the result, rather than those of the first input. */
    default boolean testsResult() {
        return false;
    }

    /**
     * A job with the same result that is better for a batch run over inputs of these sizes.
     *
     * @param sizes the bytes of each input, or {@link Long#MAX_VALUE} if that is not known
     * @param small the size up to which every task can hold an input on its heap
     */
    default Job tunedFor(List<Long> sizes, long small) {
        return this;
    }

    /** The indices of the inputs that each mapper reads whole, through {@link MapContext#readWhole}. */
    default List<Integer> broadcastInputs() {
        return List.of();
    }
}
