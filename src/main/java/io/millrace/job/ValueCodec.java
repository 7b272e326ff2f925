package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.math.BigDecimal;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Turns the values of a {@link MapReduce} job into bytes and back, for the exchange and for a watch's state.
 *
 * @param writer appends a value
 * @param reader takes what the writer appended, and no more
 */
public record ValueCodec<V>(BiConsumer<V, ByteBuilder> writer, Function<Slice, V> reader) {
    public static final ValueCodec<Long> LONG =
            new ValueCodec<>((value, out) -> out.appendVarying(value), Slice::takeVarying);

    public static final ValueCodec<String> STRING = new ValueCodec<>(
            (value, out) -> out.appendSized(Text.of(value).slice()),
            in -> in.takeSized(new Slice()).toString());

    public static final ValueCodec<BigDecimal> DECIMAL =
            new ValueCodec<>((value, out) -> Decimals.of(value).write(0, out), in -> {
                Decimals number = new Decimals(1);
                number.read(0, in);
                return number.get(0);
            });

    /** For a value of two parts, such as a record: {@code pair(LONG, Mean::count, DECIMAL, Mean::sum, Mean::new)}. */
    public static <V, A, B> ValueCodec<V> pair(
            ValueCodec<A> first,
            Function<V, A> firstOf,
            ValueCodec<B> second,
            Function<V, B> secondOf,
            BiFunction<A, B, V> constructor) {
        return new ValueCodec<>(
                (value, out) -> {
                    first.writer.accept(firstOf.apply(value), out);
                    second.writer.accept(secondOf.apply(value), out);
                },
                in -> constructor.apply(first.reader.apply(in), second.reader.apply(in)));
    }
}
