package io.millrace.job;

import io.millrace.core.Decimals;
import io.millrace.format.Fault;
import io.millrace.format.Rounding;
import java.io.Serializable;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Distances from a point. Points are compared by a <i>score</i>, which orders them as their distances do. */
public sealed interface Metric extends Serializable permits Plane, Globe {
    /** Why coordinates name no point, if they do not. */
    @Nullable
    Fault check(Decimals xs, Decimals ys, int index);

    /** A quick test for points whose score is sure to be more than some bound. */
    @FunctionalInterface
    interface Horizon {
        boolean excludes(double x, double y);
    }

    Horizon horizon(BigDecimal greatestScore);

    BigDecimal score(BigDecimal x, BigDecimal y);

    BigDecimal scoreOfDistance(BigDecimal distance);

    BigDecimal distance(BigDecimal score, Rounding rounding);
}
