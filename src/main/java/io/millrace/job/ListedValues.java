package io.millrace.job;

import io.millrace.core.Slice;
import io.millrace.pipeline.ReduceContext;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** Works out a group's percentiles and distinct counts from its {@link Listing}s, which come one column after another. */
final class ListedValues {
    private final List<Aggregate> aggregates;
    private final int[] tags;
    private final int rankedColumns;
    private final BigDecimal[] results;
    private final RankFinder numbers;
    private final Slice keys = new Slice();

    // Of the column in hand.
    private int tag = Stats.TOTALS_TAG;
    private long listings;

    ListedValues(Stats job, ReduceContext context) {
        aggregates = job.aggregates();
        tags = aggregates.stream().mapToInt(job::tagOf).toArray();
        rankedColumns = job.columnsOf(Aggregate.Function.PERCENTILE).size();
        results = new BigDecimal[tags.length];
        numbers = new RankFinder(context::newValueBuffer);
    }

    void startGroup() {
        Arrays.fill(results, BigDecimal.ZERO);
    }

    void add(Slice tagAndKeys, long occurrences) {
        int newTag = (int) keys.set(tagAndKeys).takeBigEndian(Stats.TAG_BYTES);
        if (newTag != tag) {
            endColumn();
            tag = newTag;
        }
        listings++;
        if (tag <= rankedColumns) {
            numbers.add(keys, occurrences);
        }
    }

    /** The result of the aggregate at this index, once the group's last listing has been added. */
    BigDecimal result(int aggregate) {
        endColumn();
        return results[aggregate];
    }

    private void endColumn() {
        if (listings == 0) {
            return;
        }
        for (int index = 0; index < tags.length; index++) {
            if (tags[index] == tag) {
                results[index] = tag <= rankedColumns
                        ? percentile(aggregates.get(index).percent())
                        : BigDecimal.valueOf(listings);
            }
        }
        listings = 0;
        numbers.clear();
    }

    /** It lies some fraction of the way from the number of one rank to the next. */
    private BigDecimal percentile(BigDecimal percent) {
        BigDecimal place = percent.multiply(BigDecimal.valueOf(numbers.size() - 1, 2));
        long rank = place.longValue();
        BigDecimal fraction = place.subtract(BigDecimal.valueOf(rank));
        BigDecimal lower = numbers.numberAt(rank);
        return fraction.signum() == 0
                ? lower
                : lower.add(numbers.numberAt(rank + 1).subtract(lower).multiply(fraction));
    }
}
