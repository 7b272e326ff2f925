package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.Slice;
import io.millrace.core.Sums;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Set;

/**
 * What is kept of one column's numbers for each group: a count, and whichever of the sum, the sum of squares and the
 * extremes are needed. All of them merge exactly in any order, so there is never a mean of means.
 */
final class Moments {
    private final boolean keepsSums;
    private final boolean keepsSquares;
    private final boolean keepsMinima;
    private final boolean keepsMaxima;

    private final Sums sums = new Sums();
    private final Sums squares = new Sums();
    private final Decimals minima = new Decimals(0);
    private final Decimals maxima = new Decimals(0);
    private final Decimals single = new Decimals(1);
    private long[] counts = new long[0];

    Moments(Set<Aggregate.Function> functions) {
        keepsSquares = functions.contains(Aggregate.Function.STDDEV);
        keepsSums = keepsSquares
                || functions.contains(Aggregate.Function.SUM)
                || functions.contains(Aggregate.Function.MEAN);
        keepsMinima = functions.contains(Aggregate.Function.MIN);
        keepsMaxima = functions.contains(Aggregate.Function.MAX);
    }

    void ensureCapacity(int groups) {
        if (groups > counts.length) {
            counts = Arrays.copyOf(counts, 2 * groups);
            sums.ensureCapacity(keepsSums ? counts.length : 0);
            squares.ensureCapacity(keepsSquares ? counts.length : 0);
            minima.ensureCapacity(keepsMinima ? counts.length : 0);
            maxima.ensureCapacity(keepsMaxima ? counts.length : 0);
        }
    }

    void clear(int groups) {
        Arrays.fill(counts, 0, groups, 0);
        sums.clear(keepsSums ? groups : 0);
        squares.clear(keepsSquares ? groups : 0);
        minima.clear(keepsMinima ? groups : 0);
        maxima.clear(keepsMaxima ? groups : 0);
    }

    void add(int[] groups, Decimals values, int size) {
        for (int index = 0; index < size; index++) {
            if (values.isMissing(index)) {
                continue;
            }
            int group = groups[index];
            counts[group]++;
            if (keepsSums) {
                sums.add(group, values, index);
            }
            if (keepsSquares) {
                squares.addSquare(group, values, index);
            }
            extend(group, values, index);
        }
    }

    private void extend(int group, Decimals values, int index) {
        if (keepsMinima && (minima.isMissing(group) || values.compare(index, minima, group) < 0)) {
            minima.set(group, values, index);
        }
        if (keepsMaxima && (maxima.isMissing(group) || values.compare(index, maxima, group) > 0)) {
            maxima.set(group, values, index);
        }
    }

    void write(int group, ByteBuilder out) {
        out.appendVarying(counts[group]);
        if (counts[group] == 0) {
            return;
        }
        if (keepsSums) {
            total(sums, group).write(0, out);
        }
        if (keepsSquares) {
            total(squares, group).write(0, out);
        }
        if (keepsMinima) {
            minima.write(group, out);
        }
        if (keepsMaxima) {
            maxima.write(group, out);
        }
    }

    /** Adds what {@link #write} wrote. */
    void merge(int group, Slice in) {
        long count = in.takeVarying();
        counts[group] += count;
        if (count == 0) {
            return;
        }
        if (keepsSums) {
            sums.add(group, take(in), 0);
        }
        if (keepsSquares) {
            squares.add(group, take(in), 0);
        }
        if (keepsMinima) {
            extend(group, take(in), 0);
        }
        if (keepsMaxima) {
            extend(group, take(in), 0);
        }
    }

    long count(int group) {
        return counts[group];
    }

    BigDecimal sum(int group) {
        return total(sums, group).get(0);
    }

    BigDecimal sumOfSquares(int group) {
        return total(squares, group).get(0);
    }

    BigDecimal minimum(int group) {
        return minima.get(group);
    }

    BigDecimal maximum(int group) {
        return maxima.get(group);
    }

    private Decimals total(Sums of, int group) {
        of.total(group, single, 0);
        return single;
    }

    private Decimals take(Slice in) {
        single.read(0, in);
        return single;
    }
}
