package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.Groups;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.format.Rows;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.ReduceContext;
import io.millrace.pipeline.Stage;
import io.millrace.pipeline.ValueBuffer;

/**
 * Joins rows that have been sorted by key. A value is a tag and a row, and the right rows of a key sort first. They wait in
 * a buffer that can spill while the left rows stream past, so either side of a key may exceed memory.
 */
record MergeJoin(Join job) implements Stage {
    private static final int RIGHT_TAG = 0;
    private static final int LEFT_TAG = 1;

    static Mapper newMapper(Join job, EntrySink entries) {
        Emitter emitter = new Emitter(job, entries);
        return (side, rows) -> {
            Slices keys = emitter.keys.of(rows);
            for (int index = 0; index < rows.size(); index++) {
                emitter.emit(side, keys.get(index), rows, index);
            }
        };
    }

    /** Makes the entries of rows. */
    static final class Emitter {
        final GroupKeys keys;

        private final Join.Type type;
        private final EntrySink entries;
        private final ByteBuilder value = new ByteBuilder();

        Emitter(Join job, EntrySink entries) {
            this.entries = entries;
            type = job.type();
            keys = new GroupKeys(job.leftKeys().size());
        }

        void emit(int side, Slice key, Rows rows, int index) {
            if (type.keepsUnmatched(side) || !keys.hasEmptyColumn(key)) {
                value.clear().append(side == Join.LEFT ? LEFT_TAG : RIGHT_TAG);
                entries.add(key, side == Join.LEFT || type.pairsRows() ? value.append(rows.row(index)) : value);
            }
        }
    }

    @Override
    public String name() {
        return "join";
    }

    @Override
    public Recall recall() {
        return job.type() == Join.Type.INNER ? Recall.VALUES : Recall.UNSUPPORTED;
    }

    @Override
    public void reduce(Entries entries, ReduceContext context) {
        Groups groups = new Groups(entries);
        KeyJoiner joiner = new KeyJoiner(job, groups, context);
        while (groups.nextKey()) {
            joiner.joinKey();
        }
        joiner.writer.flush();
    }

    private static final class KeyJoiner {
        private final Join.Type type;
        private final Groups groups;
        private final ReduceContext context;
        private final GroupKeys keys;
        private final JoinWriter writer;

        /** Each value is a byte that says whether the row is new, and the row. */
        private final ValueBuffer rights;

        private final ByteBuilder held = new ByteBuilder();

        private boolean anyNewRight;

        // The value that the cursor is on.
        private int tag;
        private boolean isNew;

        KeyJoiner(Join job, Groups groups, ReduceContext context) {
            this.groups = groups;
            this.context = context;
            type = job.type();
            keys = new GroupKeys(job.leftKeys().size());
            writer = new JoinWriter(job, context.leads(), context.results());
            rights = context.newValueBuffer();
        }

        void joinKey() {
            collectRights();
            boolean matched = !rights.isEmpty() && tag == LEFT_TAG && !keys.hasEmptyColumn(groups.key());
            if (!matched && type.keepsUnmatched(Join.RIGHT)) {
                for (rights.rewind(); rights.next(); ) {
                    writer.addUnmatched(Join.RIGHT, rights.value().skip(1));
                }
            }
            while (tag == LEFT_TAG) {
                if (matched && type.pairsRows()) {
                    pairEqualLefts();
                    continue;
                }
                if (type == (matched ? Join.Type.SEMI : Join.Type.ANTI)) {
                    context.results().row(groups.value());
                } else if (!matched && type.keepsUnmatched(Join.LEFT)) {
                    writer.addUnmatched(Join.LEFT, groups.value());
                }
                advance();
            }
        }

        private void collectRights() {
            rights.clear();

            anyNewRight = false;

            for (advance(); tag == RIGHT_TAG; advance()) {
                rights.add(held.clear().append(isNew ? 1 : 0).append(groups.value()));

                anyNewRight |= isNew;
            }
        }

        /** Pairs order by the left row and then the right, so equal left rows take each right row in turn. */
        private void pairEqualLefts() {
            boolean leftIsNew = isNew;
            held.clear().append(groups.value());
            long copies = 0;
            for (; tag == LEFT_TAG && isNew == leftIsNew && groups.value().hasSameBytes(held); advance()) {
                copies++;
            }

            for (rights.rewind(); (leftIsNew || anyNewRight) && rights.next(); ) {
                if (rights.value().takeByte() != 0 || leftIsNew) {

                    for (long copy = 0; copy < copies; copy++) {
                        writer.addPair(held, rights.value());
                    }
                }
            }
        }

        private void advance() {
            boolean more = groups.nextValue();
            isNew = more && context.takeIsNew(groups.value());
            tag = more ? groups.value().takeByte() : -1;
        }
    }
}
