package io.millrace.job;

import io.millrace.format.Rounding;
import io.millrace.format.RowWriter;
import java.math.BigDecimal;

/** Computes one {@link Aggregate} of the group in hand, from its totals and its listed values. */
final class AggregateWriter {
    private static final int GROUP = 0;

    private final Aggregate aggregate;
    private final Rounding rounding;
    private final Totals totals;
    private final ListedValues listed;
    private final int column;
    private final int index;

    AggregateWriter(Stats job, Aggregate aggregate, Totals totals, ListedValues listed) {
        this.listed = listed;
        this.aggregate = aggregate;
        this.totals = totals;
        rounding = job.rounding();
        Aggregate.Function function = aggregate.function();
        column = (function.readsNumbers() ? job.numberColumns() : job.columnsOf(function)).indexOf(aggregate.column());
        index = job.aggregates().indexOf(aggregate);
    }

    void write(RowWriter out) {
        switch (aggregate.function()) {
            case ROWS -> out.count(totals.rows(GROUP));
            case COUNT -> out.count(totals.present(column, GROUP));
            case DISTINCT -> out.count(listed.result(index).longValue());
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
            case PERCENTILE -> rounding.exact(listed.result(index));
            case ROWS, COUNT, DISTINCT -> throw new IllegalStateException(aggregate + " reads no numbers");
        };
    }
}
