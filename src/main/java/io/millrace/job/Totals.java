package io.millrace.job;

import static java.util.stream.Collectors.toSet;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.format.Column;
import io.millrace.format.Rows;
import java.util.Arrays;

/** The running totals of numbered groups for a {@link Stats} job. A mapper has many groups, and a reducer one. */
final class Totals {
    private static final int BYTES_PER_COLUMN = 64;

    private final int firstCountedColumn;
    private final Moments[] moments;

    /** Array 0 counts rows, and each other the values present in one column. */
    private final long[][] counts;

    Totals(Stats job) {
        firstCountedColumn = job.groups().size();
        moments = job.numberColumns().stream()
                .map(column -> momentsOf(job, column))
                .toArray(Moments[]::new);
        counts = new long[1 + job.columnsOf(Aggregate.Function.COUNT).size()][0];
        ensureCapacity(1);
    }

    private static Moments momentsOf(Stats job, Column column) {
        return new Moments(job.aggregates().stream()
                .filter(aggregate -> aggregate.column().equals(column))
                .map(Aggregate::function)
                .collect(toSet()));
    }

    long bytesPerGroup() {
        return (long) Long.BYTES * counts.length + (long) BYTES_PER_COLUMN * moments.length;
    }

    void ensureCapacity(int groups) {
        for (int column = 0; column < counts.length && groups > counts[column].length; column++) {
            counts[column] = Arrays.copyOf(counts[column], 2 * groups);
        }
        for (Moments column : moments) {
            column.ensureCapacity(groups);
        }
    }

    void clear(int groups) {
        for (long[] column : counts) {
            Arrays.fill(column, 0, groups, 0);
        }
        for (Moments column : moments) {
            column.clear(groups);
        }
    }

    void add(int[] groups, Rows rows) {
        long[] rowCounts = counts[0];
        for (int index = 0; index < rows.size(); index++) {
            rowCounts[groups[index]]++;
        }
        for (int column = 1; column < counts.length; column++) {
            Slices values = rows.text(firstCountedColumn + column - 1);
            for (int index = 0; index < rows.size(); index++) {
                counts[column][groups[index]] += rows.isMissing(values.get(index)) ? 0 : 1;
            }
        }
        for (int column = 0; column < moments.length; column++) {
            moments[column].add(groups, rows.numbers(column), rows.size());
        }
    }

    /** A group's totals as the value of an entry, with its tag. */
    Slice write(int group, ByteBuilder out) {
        out.clear().appendBigEndian(Stats.TOTALS_TAG, Stats.TAG_BYTES);
        for (long[] column : counts) {
            out.appendVarying(column[group]);
        }
        for (Moments column : moments) {
            column.write(group, out);
        }
        return out;
    }

    /** Adds what {@link #write} wrote. */
    void merge(int group, Slice value) {
        value.skip(Stats.TAG_BYTES);
        for (long[] column : counts) {
            column[group] += value.takeVarying();
        }
        for (Moments column : moments) {
            column.merge(group, value);
        }
    }

    long rows(int group) {
        return counts[0][group];
    }

    long present(int countedColumn, int group) {
        return counts[1 + countedColumn][group];
    }

    Moments moments(int numberColumn) {
        return moments[numberColumn];
    }
}
