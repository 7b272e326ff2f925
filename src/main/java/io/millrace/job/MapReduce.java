package io.millrace.job;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job of one's own: map rows to keys and values, combine the values of a key, and finish each key as a result row. It
 * runs wherever a built-in job does, in either mode, and its result comes in key order.
 *
 * <p>Write it as a record. A watch tells by {@code toString()} whether its state belongs to the job.
 *
 * @param <V> a value, which may stand for one row or for many
 */
public interface MapReduce<V> extends Job {
    /** What {@link #map} reads from each row. A row that lacks any of it is a bad row. */
    Needs reads();

    /** The names of the result's columns. */
    List<String> writes();

    /** How values travel between tasks. */
    ValueCodec<V> codec();

    /** Emits any number of keys with a value each. The tasks of one process may call it at the same time. */
    void map(Row row, Emitter<V> out);

    /**
     * Makes one value of two. It must be associative and commutative, which is what keeps the result the same at any
     * parallelism and in either mode. It may change and return {@code first}, if each emitted value is a new object.
     */
    V combine(V first, V second);

    /** The fields of a key's result row, or none to leave the key out. A field is written as its text. */
    default List<?> finish(Text key, V total) {
        return List.of(key, total);
    }

    /** A row of the input, valid during one call. Its columns count from 0, in the order of {@link #reads}. */
    interface Row {
        /** A text column as it was read, which costs nothing. Valid until the next call. */
        Slice bytes(int column);

        default String text(int column) {
            return bytes(column).toString();
        }

        /** A number column, or null if the number is missing. */
        @Nullable
        BigDecimal number(int column);

        /** Reports the row as bad, for the user's options to deal with. Emit nothing for it. */
        void reject(String cause);
    }

    /** Takes what {@link #map} makes of a row. */
    @FunctionalInterface
    interface Emitter<V> {
        /** Copies the key. */
        void emit(Slice key, V value);

        default void emit(String key, V value) {
            emit(Text.of(key).slice(), value);
        }
    }

    @Override
    default String name() {
        return getClass().getSimpleName();
    }

    @Override
    default List<Needs> needs() {
        return List.of(reads());
    }

    @Override
    default Heading heading(List<Layout> leads) {
        return Heading.built(leads.get(0), List.of(), writes().toArray(String[]::new));
    }

    @Override
    default Mapper newMapper(MapContext context) {
        return new CombiningMapper<>(this, context);
    }

    @Override
    default List<Stage> stages() {
        return List.of(new CombiningStage<>(this));
    }
}
