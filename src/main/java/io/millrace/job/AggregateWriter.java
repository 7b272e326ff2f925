package io.millrace.job;

import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.format.Rounding;
import io.millrace.format.RowWriter;
import java.math.BigDecimal;

/** Computes one {@link Aggregate} of the group in hand, from its totals and its listed values as they go by in order. */
final class AggregateWriter {
    private static final int GROUP = 0;
    private static final int NO_TAG = -1;

    private final Aggregate aggregate;
    private final Rounding rounding;
    private final Totals totals;
    private final int column;
    private final int tag;

    /** The listed values so far: each once for a distinct count, and as often as it came for a percentile. */
    private long seen;

    // A percentile lies this fraction of the way from the value of this rank to the next one.
    private long rank;
    private BigDecimal fraction = BigDecimal.ZERO;
    private BigDecimal lower = BigDecimal.ZERO;
    private BigDecimal upper = BigDecimal.ZERO;

    AggregateWriter(Stats job, Aggregate aggregate, Totals totals) {
        this.aggregate = aggregate;
        this.totals = totals;
        rounding = job.rounding();
        Aggregate.Function function = aggregate.function();
        column = (function.readsNumbers() ? job.numberColumns() : job.columnsOf(function)).indexOf(aggregate.column());
        boolean listed = function == Aggregate.Function.PERCENTILE || function == Aggregate.Function.DISTINCT;
        tag = listed ? job.tagOf(function, aggregate.column()) : NO_TAG;
    }

    void startGroup() {
        seen = 0;
        if (aggregate.function() == Aggregate.Function.PERCENTILE) {
            long last = totals.moments(column).count(GROUP) - 1;
            BigDecimal place = aggregate.percent().multiply(BigDecimal.valueOf(last, 2));
            rank = place.longValue();
            fraction = place.subtract(BigDecimal.valueOf(rank));
        }
    }

    void see(int listedTag, Slice key, long occurrences) {
        if (listedTag != tag) {
            return;
        }
        if (aggregate.function() == Aggregate.Function.DISTINCT) {
            seen++;
            return;
        }
        if (seen <= rank + 1 && seen + occurrences > rank) {
            upper = NumberKeys.take(new Slice().set(key));
            lower = seen <= rank ? upper : lower;
        }
        seen += occurrences;
    }

    void write(RowWriter out) {
        switch (aggregate.function()) {
            case ROWS -> out.count(totals.rows(GROUP));
            case COUNT -> out.count(totals.present(column, GROUP));
            case DISTINCT -> out.count(seen);
            default -> {
                Moments moments = totals.moments(column);
                if (moments.count(GROUP) < (aggregate.function() == Aggregate.Function.STDDEV ? 2 : 1)) {
                    out.emptyField();
                } else {
                    out.number(compute(moments, BigDecimal.valueOf(moments.count(GROUP))));
                }
            }
        }
    }

    private BigDecimal compute(Moments moments, BigDecimal count) {
        return switch (aggregate.function()) {
            case SUM -> rounding.exact(moments.sum(GROUP));
            case MIN -> rounding.exact(moments.minimum(GROUP));
            case MAX -> rounding.exact(moments.maximum(GROUP));
            case MEAN -> rounding.quotient(moments.sum(GROUP), count);
            case STDDEV ->
                rounding.squareRootOfQuotient(
                        count.multiply(moments.sumOfSquares(GROUP))
                                .subtract(moments.sum(GROUP).pow(2)),
                        count.multiply(count.subtract(BigDecimal.ONE)));
            case PERCENTILE -> rounding.exact(lower.add(upper.subtract(lower).multiply(fraction)));
            case ROWS, COUNT, DISTINCT -> throw new IllegalStateException(aggregate + " reads no numbers");
        };
    }
}
