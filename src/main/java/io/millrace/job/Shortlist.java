package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Decimals;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.KeyOrder;
import io.millrace.core.KeyTable;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.SortBuffer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the least values of each key, as many as a {@link Limit} allows. Whenever the candidates have doubled they are
 * sorted and cut down. The last value of a full group is then its cut-off, and most later rows fail on one comparison
 * with it.
 */
final class Shortlist {
    private static final int FEWEST_CANDIDATES = 4096;
    private static final int MOST_CANDIDATES = 1 << 20;
    private static final int NO_CUT_OFF = -1;

    private final Limit limit;
    private final boolean grouped;
    private final Function<Slice, @Nullable BigDecimal> boundOf;
    private final EntrySink out;
    private final CombineBudget budget;
    private final KeyTable table = new KeyTable();
    private final int[] groups = new int[Slices.CAPACITY];
    private final ByteBuilder groupKey = new ByteBuilder();
    private Slices keys = new Slices();
    private boolean passing;

    // Both are keyed by group number.
    private SortBuffer candidates = new SortBuffer(KeyOrder.BYTES);
    private SortBuffer survivors = new SortBuffer(KeyOrder.BYTES);
    private int nextCutAt = FEWEST_CANDIDATES;

    private final ByteBuilder cutOffs = new ByteBuilder();
    private final Slice unread = new Slice();
    private final Slice cutOff = new Slice();
    private int[] cutOffStarts = new int[0];
    private final Decimals bounds = new Decimals(0);
    private int currentGroup;
    private long keptOfGroup;

    /** {@code boundOf} gives the number that a cut-off stands for, if any, for {@link #compareToBound}. */
    Shortlist(Limit limit, boolean grouped, Function<Slice, @Nullable BigDecimal> boundOf, long memory, EntrySink out) {
        this.boundOf = boundOf;
        this.limit = limit;
        this.grouped = grouped;
        this.out = out;
        budget = new CombineBudget(memory / 2);
    }

    /** Starts a batch of rows, to which the indices below refer. */
    void startBatch(Slices newKeys) {
        if (candidates.size() >= nextCutAt) {
            cutDown();
        }
        long bytes = candidates.size() >= MOST_CANDIDATES ? Long.MAX_VALUE : table.footprint() + candidates.footprint();
        if (budget.isSpent(table.size(), bytes)) {
            flush();
        }
        keys = newKeys;
        passing = limit.keepsAll() || !budget.admits(keys.size());
        if (passing || (!grouped && table.size() > 0)) {
            return;
        }
        table.add(keys, groups);
        if (cutOffStarts.length < table.size()) {
            int old = cutOffStarts.length;
            cutOffStarts = Arrays.copyOf(cutOffStarts, 2 * table.size());
            Arrays.fill(cutOffStarts, old, cutOffStarts.length, NO_CUT_OFF);
            bounds.ensureCapacity(cutOffStarts.length);
        }
    }

    /**
     * Raises the bound to the worst of the batch's last rows, if they would fill the one group. Otherwise, where rows get ever
     * better, as times and serial numbers do, every one of them would pass.
     *
     * @param worse the sign with which a worse number compares to a better one
     */
    void boundByLastRows(Decimals numbers, int worse) {
        int last = keys.size() - 1;
        if (passing || grouped || limit.equalRanks() == Limit.Equals.COLLAPSE || limit.count() > last / 2) {
            return;
        }
        int worst = last;
        for (int index = last; index > last - limit.count(); index--) {
            if (numbers.isMissing(index)) {
                return;
            }
            worst = numbers.compare(index, numbers, worst) * worse > 0 ? index : worst;
        }
        if (bounds.isMissing(0) || compareToBound(numbers, worst) * worse < 0) {
            bounds.set(0, numbers, worst);
        }
    }

    /** Compares a row's number with that of its group's cut-off. It is 0 if either is missing. */
    int compareToBound(Decimals numbers, int index) {
        int group = groups[index];
        return passing || bounds.isMissing(group) || numbers.isMissing(index)
                ? 0
                : numbers.compare(index, bounds, group);
    }

    /** The number of the cut-off of the row's group, if it has one. */
    @Nullable
    BigDecimal bound(int index) {
        return passing || bounds.isMissing(groups[index]) ? null : bounds.get(groups[index]);
    }

    /** The last value that the row's group keeps, if it is full. Valid until the next call. */
    private @Nullable Slice cutOff(int index) {
        int group = groups[index];
        if (passing || cutOffStarts[group] == NO_CUT_OFF) {
            return null;
        }
        return unread.set(cutOffs).skip(cutOffStarts[group]).takeSized(cutOff);
    }

    void offer(int index, Slice value) {
        if (passing) {
            out.add(keys.get(index), value);
            return;
        }
        Slice last = cutOff(index);
        if (last == null || limit.equalRanks() == Limit.Equals.TIE || value.compareBytes(last) < 0) {
            candidates.add(groupKey.clear().appendBigEndian(groups[index], Integer.BYTES), value);
        }
    }

    void flush() {
        for (Entries entries = candidates.sorted(); entries.next(); ) {
            out.add(table.key((int) entries.key().takeBigEndian(Integer.BYTES)), entries.value());
        }
        Arrays.fill(cutOffStarts, 0, table.size(), NO_CUT_OFF);
        bounds.clear(table.size());
        candidates.clear();
        table.clear();
        nextCutAt = FEWEST_CANDIDATES;
    }

    private void cutDown() {
        cutOffs.clear();
        currentGroup = -1;
        limit.combine(candidates.sorted(), this::survive);
        SortBuffer spent = candidates;
        candidates = survivors;
        survivors = spent;
        survivors.clear();
        nextCutAt = Math.max(FEWEST_CANDIDATES, 2 * candidates.size());
    }

    private void survive(Slice key, Slice value) {
        survivors.add(key, value);
        int group = (int) (key.prefix() >>> Integer.SIZE);
        keptOfGroup = group == currentGroup ? keptOfGroup + 1 : 1;
        currentGroup = group;
        if (keptOfGroup == limit.count()) {
            cutOffStarts[group] = cutOffs.length();
            cutOffs.appendSized(value);
            BigDecimal bound = boundOf.apply(unread.set(value));
            if (bound != null) {
                bounds.set(group, bound);
            }
        }
    }
}
