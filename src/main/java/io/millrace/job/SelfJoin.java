package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.Groups;
import io.millrace.core.Slice;
import io.millrace.core.TextKeys;
import io.millrace.format.Column;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.ReduceContext;
import io.millrace.pipeline.Stage;
import io.millrace.pipeline.ValueBuffer;
import java.util.List;

/** From {@code parent child} rows, each distinct {@code grandchild grandparent} pair. An empty name is nobody. */
public record SelfJoin(Column parent, Column child) implements Job {
    // A person's entries hold one of these, then a relative's name.
    private static final int PARENT = 0;
    private static final int CHILD = 1;

    public SelfJoin() {
        this(Column.of(1), Column.of(2));
    }

    @Override
    public String name() {
        return "list relatives";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.columns(List.of(parent, child), List.of()));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.built(leads.get(0), List.of(), "grandchild", "grandparent");
    }

    @Override
    public Mapper newMapper(MapContext context) {
        EntrySink entries = context.entries();
        ByteBuilder value = new ByteBuilder();
        return (input, rows) -> {
            for (int index = 0; index < rows.size(); index++) {
                Slice parentName = rows.text(0).get(index);
                Slice childName = rows.text(1).get(index);
                if (!parentName.isEmpty() && !childName.isEmpty()) {
                    entries.add(childName, value.clear().append(PARENT).append(parentName));
                    entries.add(parentName, value.clear().append(CHILD).append(childName));
                }
            }
        };
    }

    @Override
    public List<Stage> stages() {
        return List.of(new PairUp(), new DistinctPairs());
    }

    /** Pairs each person's children with that person's parents. */
    private record PairUp() implements Stage {
        @Override
        public String name() {
            return "pair generations";
        }

        @Override
        public Recall recall() {
            return Recall.VALUES;
        }

        @Override
        public void reduce(Entries entries, ReduceContext context) {
            ValueBuffer parents = context.newValueBuffer();
            ByteBuilder previous = new ByteBuilder();
            ByteBuilder scratch = new ByteBuilder();
            Slice nothing = new Slice();
            for (Groups person = new Groups(entries); person.nextKey(); parents.clear(), previous.clear()) {
                while (person.nextValue()) {
                    Slice relative = person.value();
                    boolean isNew = context.takeIsNew(relative);
                    // Repeated rows would multiply the pairs, only for the next stage to drop them.
                    if (relative.hasSameBytes(previous)) {
                        continue;
                    }
                    previous.clear().append(relative);
                    if (relative.takeByte() == PARENT) {
                        parents.add(scratch.clear().append(isNew ? 1 : 0).append(relative));
                        continue;
                    }
                    for (parents.rewind(); parents.next(); ) {
                        if (parents.value().takeByte() != 0 || isNew) {
                            context.entries()
                                    .add(
                                            TextKeys.append(relative, scratch.clear())
                                                    .append(parents.value()),
                                            nothing);
                        }
                    }
                }
            }
        }
    }

    private record DistinctPairs() implements Stage {
        @Override
        public String name() {
            return "drop repeats";
        }

        @Override
        public Recall recall() {
            return Recall.KEYS;
        }

        @Override
        public Combiner newCombiner() {
            return Limit.of(1);
        }

        @Override
        public void reduce(Entries entries, ReduceContext context) {
            GroupKeys names = new GroupKeys(2);
            newCombiner()
                    .combine(
                            entries,
                            (pair, nothing) ->
                                    names.write(pair, context.results()).endRow());
        }
    }
}
