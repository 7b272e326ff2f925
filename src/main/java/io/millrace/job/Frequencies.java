package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.Decimals;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.Groups;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.pipeline.ReduceContext;
import io.millrace.pipeline.Stage;
import java.io.Serializable;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which counts to report: the reducing half of {@link WordCount} and {@link Count}.
 *
 * @param top null for all keys, in their order; else the most frequent first
 */
public record Frequencies(long minCount, @Nullable Limit top) implements Serializable {
    public static final Frequencies ALL = new Frequencies(0, null);

    public static Frequencies top(long count) {
        return new Frequencies(0, Limit.of(count));
    }

    /** Makes the entries that the stages expect. */
    static ObjLongConsumer<Slice> countsTo(EntrySink entries) {
        ByteBuilder value = new ByteBuilder();
        return (key, count) -> entries.add(key, value.clear().appendVarying(count));
    }

    List<Stage> stages(int keyColumns) {
        Stage sum = new Sum(this, keyColumns);
        return top == null ? List.of(sum) : List.of(sum, new Rank(top, keyColumns));
    }

    private static void sum(Entries entries, long atLeast, ObjLongConsumer<Slice> out) {
        for (Groups groups = new Groups(entries); groups.nextKey(); ) {
            long count = 0;
            while (groups.nextValue()) {
                count += groups.value().takeVarying();
            }
            if (count >= atLeast) {
                out.accept(groups.key(), count);
            }
        }
    }

    private record Sum(Frequencies wanted, int keyColumns) implements Stage {
        @Override
        public String name() {
            return "sum counts";
        }

        @Override
        public Combiner newCombiner() {
            return (entries, out) -> sum(entries, 0, countsTo(out));
        }

        @Override
        public void reduce(Entries entries, ReduceContext context) {
            if (wanted.top == null) {
                GroupKeys keys = new GroupKeys(keyColumns);
                sum(
                        entries,
                        wanted.minCount,
                        (key, count) ->
                                keys.write(key, context.results()).count(count).endRow());
            } else {
                nominate(
                        entries, new Shortlist(wanted.top, false, cutOff -> null, context.memory(), context.entries()));
            }
        }

        private void nominate(Entries entries, Shortlist shortlist) {
            Slices oneGroup = new Slices().empties(1);
            Decimals number = new Decimals(1);
            ByteBuilder value = new ByteBuilder();
            sum(entries, wanted.minCount, (key, count) -> {
                shortlist.startBatch(oneGroup);
                number.set(0, count, 0);
                NumberKeys.append(number, 0, true, value.clear());
                shortlist.offer(0, value.append(key));
            });
            shortlist.flush();
        }
    }

    private record Rank(Limit limit, int keyColumns) implements Stage {
        @Override
        public String name() {
            return "most frequent";
        }

        @Override
        public Combiner newCombiner() {
            return limit;
        }

        @Override
        public void reduce(Entries entries, ReduceContext context) {
            GroupKeys keys = new GroupKeys(keyColumns);
            Slice rest = new Slice();
            limit.combine(entries, (group, value) -> {
                long count = -NumberKeys.take(rest.set(value)).longValueExact();
                keys.write(rest, context.results()).count(count).endRow();
            });
        }
    }
}
