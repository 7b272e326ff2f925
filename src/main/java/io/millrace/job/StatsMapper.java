package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.EntrySink;
import io.millrace.core.KeyTable;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.TextKeys;
import io.millrace.format.Rows;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import java.util.Arrays;

/** Adds up the totals of each group, and counts the values that percentiles and distinct counts need. */
final class StatsMapper implements Mapper {
    private final boolean grouped;
    private final int[] rankedColumns;
    private final int[] distinctColumns;
    private final EntrySink entries;
    private final CombineBudget budget;
    private final GroupKeys groupKeys;
    private final KeyTable table = new KeyTable();
    private final int[] groups = new int[Slices.CAPACITY];
    private final Totals totals;

    /** Its keys are a group's number, a tag and a value. */
    private final KeyCounter valueCounter;

    /** For each ranked column, the numbers that are not worth counting. */
    private final NumberBundles[] bundles;

    private final Slices listed = new Slices();
    private final ByteBuilder value = new ByteBuilder();

    StatsMapper(Stats job, MapContext context) {
        grouped = !job.groups().isEmpty();
        rankedColumns = job.columnsOf(Aggregate.Function.PERCENTILE).stream()
                .mapToInt(job.numberColumns()::indexOf)
                .toArray();
        distinctColumns = job.columnsOf(Aggregate.Function.DISTINCT).stream()
                .mapToInt(job.textColumns()::indexOf)
                .toArray();
        entries = context.entries();
        budget = new CombineBudget(context.memory());
        groupKeys = new GroupKeys(job.groups().size());
        totals = new Totals(job);
        valueCounter = new KeyCounter(context.memory() / 2, this::takeValue);
        bundles = new NumberBundles[rankedColumns.length];
        Arrays.setAll(
                bundles,
                column -> new NumberBundles(
                        column + 1, context.memory() / 2 / bundles.length, (keys, group) -> emit(group, keys, 1)));
        if (!grouped && !context.leads().get(0).isEmpty()) {
            // The one group has a result even if no row passes.
            table.add(listed.empties(1), groups);
        }
    }

    @Override
    public void map(int input, Rows rows) {
        if (grouped) {
            table.add(groupKeys.of(rows), groups);
            totals.ensureCapacity(table.size());
        }
        totals.add(groups, rows);
        int tag = Stats.TOTALS_TAG;
        for (int column : rankedColumns) {
            listNumbers(++tag, rows.numbers(column), rows.size());
        }
        for (int column : distinctColumns) {
            listTexts(++tag, rows.text(column));
        }
        long bytes = table.footprint() + totals.bytesPerGroup() * table.size();
        if (grouped && (!budget.admits(rows.size()) || budget.isSpent(table.size(), bytes))) {
            finish();
        }
    }

    private void listNumbers(int tag, Decimals numbers, int size) {
        ByteBuilder bytes = listed.build();
        for (int index = 0; index < size; index++) {
            if (!numbers.isMissing(index)) {
                NumberKeys.append(numbers, index, false, startValue(index, tag, bytes));
                listed.endValue();
            }
        }
        valueCounter.add(listed);
    }

    private void listTexts(int tag, Slices texts) {
        ByteBuilder bytes = listed.build();
        for (int index = 0; index < texts.size(); index++) {
            if (!texts.get(index).isEmpty()) {
                TextKeys.append(texts.get(index), startValue(index, tag, bytes));
                listed.endValue();
            }
        }
        valueCounter.add(listed);
    }

    private ByteBuilder startValue(int index, int tag, ByteBuilder bytes) {
        return bytes.appendBigEndian(groups[index], Integer.BYTES).appendBigEndian(tag, Stats.TAG_BYTES);
    }

    private void takeValue(Slice counted, long count) {
        int group = (int) counted.takeBigEndian(Integer.BYTES);
        int tag = Stats.tagAt(counted);
        if (tag <= bundles.length && count == 1 && valueCounter.hasGivenUp()) {
            bundles[tag - 1].add(group, counted.skip(Stats.TAG_BYTES));
        } else {
            emit(group, counted, count);
        }
    }

    private void emit(int group, Slice tagAndKeys, long count) {
        entries.add(table.key(group), Listing.of(tagAndKeys, count, value));
    }

    @Override
    public void finish() {
        valueCounter.flush();
        for (NumberBundles column : bundles) {
            column.flush();
        }
        for (int group = 0; group < table.size(); group++) {
            entries.add(table.key(group), totals.write(group, value));
        }
        totals.clear(table.size());
        table.clear();
    }
}
