package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.NumberKeys;
import io.millrace.format.Fault;
import io.millrace.format.Rows;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Shortlists rows by their exact score, which it computes only for those that a rough test cannot rule out. */
final class NearestMapper implements Mapper {
    private final Metric metric;
    private final @Nullable BigDecimal greatestScore;
    private final Shortlist shortlist;
    private final GroupKeys oneGroup = new GroupKeys(0);
    private final Decimals score = new Decimals(1);
    private final ByteBuilder value = new ByteBuilder();

    NearestMapper(Nearest job, MapContext context) {
        metric = job.metric();
        greatestScore = job.within() == null ? null : metric.scoreOfDistance(job.within());
        shortlist = new Shortlist(job.limit(), false, NumberKeys::take, context.memory(), context.entries());
    }

    @Override
    public void map(int input, Rows rows) {
        shortlist.startBatch(oneGroup.of(rows));
        BigDecimal worstKept = shortlist.bound(0);
        BigDecimal bound = worstKept == null ? greatestScore : worstKept;
        Metric.Horizon horizon = bound == null ? (x, y) -> false : metric.horizon(bound);
        Decimals xs = rows.numbers(0);
        Decimals ys = rows.numbers(1);
        for (int index = 0; index < rows.size(); index++) {
            if (xs.isMissing(index) || ys.isMissing(index)) {
                continue;
            }
            Fault fault = metric.check(xs, ys, index);
            if (fault != null) {
                rows.reject(index, fault);
            } else if (!horizon.excludes(xs.approximate(index), ys.approximate(index))) {
                offer(rows, index, metric.score(xs.get(index), ys.get(index)));
            }
        }
    }

    private void offer(Rows rows, int index, BigDecimal exactScore) {
        if (greatestScore == null || exactScore.compareTo(greatestScore) <= 0) {
            score.set(0, exactScore);
            NumberKeys.append(score, 0, false, value.clear());
            shortlist.offer(index, value.append(rows.row(index)));
        }
    }

    @Override
    public void finish() {
        shortlist.flush();
    }
}
