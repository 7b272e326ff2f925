package io.millrace.job;

import io.millrace.format.Column;
import io.millrace.format.Condition;
import io.millrace.format.Dialect;
import io.millrace.format.ReadOptions;
import io.millrace.format.Rounding;
import java.util.List;
import java.util.stream.Stream;

/** The highest temperature of each year in NCDC weather records, in tenths of a degree: a preset of {@link Stats}. */
public final class MaxTemperature {
    private static final Column YEAR = Column.of(1);
    private static final Column TEMPERATURE = Column.of(2);
    private static final Column QUALITY = Column.of(3);

    public static final Stats JOB =
            new Stats(List.of(YEAR), List.of(Aggregate.Function.MAX.of(TEMPERATURE)), Rounding.DEFAULT);

    private MaxTemperature() {}

    /** Adds the records' layout, and the tests for a real reading of good quality. */
    public static ReadOptions reading(ReadOptions options) {
        Stream<Condition> valid = Stream.of(
                new Condition(TEMPERATURE, Condition.Operator.NOT_EQUAL, "+9999"),
                new Condition(QUALITY, Condition.Operator.MATCHES, "[01459]"));
        return options.toBuilder()
                .dialect(Dialect.Fixed.parse("16-19,88-92,93"))
                .where(Stream.concat(valid, options.where().stream()).toList())
                .build();
    }
}
