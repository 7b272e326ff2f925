package io.millrace.hadoop.task;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.hadoop.shuffle.PairReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.task.TaskInputOutputContextImpl;
import org.jspecify.annotations.Nullable;

/**
 * Groups pairs as the new API does: neighbouring keys are compared by their serialized bytes, and the key object is read
 * afresh with each value, which a secondary sort relies on. Hadoop's own context takes several locks for each pair.
 */
final class NewGroups extends TaskInputOutputContextImpl<Object, Object, Object, Object>
        implements ReduceContext<Object, Object, Object, Object> {
    private final PairReader pairs;
    private final RawComparator<?> grouping;
    private final boolean byBytes;
    private final Output output;
    private final Values values = new Values();
    private final ByteBuilder serializedValue = new ByteBuilder();
    private @Nullable Object key;
    private @Nullable Object value;
    private boolean atFirstValue;
    private boolean groupContinues;
    private long count;

    NewGroups(Attempt attempt, PairReader pairs, RawComparator<?> grouping, Output output) {
        super(attempt.job, attempt.id, null, attempt.committer, attempt.reporter);
        this.pairs = pairs;
        this.grouping = grouping;
        this.byBytes = pairs.groupsByBytes(grouping);
        this.output = output;
    }

    long count() {
        return count;
    }

    @Override
    public boolean nextKey() throws IOException {
        while (groupContinues) {
            nextKeyValue();
        }
        values.resetBackupStore();
        count += pairs.hasPair() ? 1 : 0;
        return nextKeyValue();
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        if (!pairs.hasPair()) {
            key = null;
            value = null;
            return false;
        }
        atFirstValue = !groupContinues;
        key = pairs.readKey(key);
        pairs.copyValue(serializedValue);
        value = pairs.readValue(serializedValue, value);
        pairs.advance();
        groupContinues = byBytes ? pairs.repeatsKey() : pairs.continuesGroup(grouping);
        return true;
    }

    @Override
    public @Nullable Object getCurrentKey() {
        return key;
    }

    @Override
    public @Nullable Object getCurrentValue() {
        return value;
    }

    @Override
    public Iterable<Object> getValues() {
        return () -> values;
    }

    @Override
    public void write(Object outputKey, Object outputValue) throws IOException {
        output.collect(outputKey, outputValue);
    }

    /** From a mark on, it keeps the values that it hands out, so that it can hand them out again. */
    private final class Values implements ReduceContext.ValueIterator<Object> {
        private final Slice replay = new Slice();
        private final Slice replayed = new Slice();
        private ByteBuilder kept = new ByteBuilder();
        private boolean marked;
        private boolean replaying;

        @Override
        public boolean hasNext() {
            return atFirstValue || groupContinues || !replay.isEmpty();
        }

        @Override
        public @Nullable Object next() {
            try {
                replaying = !replay.isEmpty();
                if (replaying) {
                    value = pairs.readValue(replay.takeSized(replayed), value);
                    return value;
                }
                if (!atFirstValue) {
                    if (!groupContinues) {
                        throw new NoSuchElementException("the key has no more values");
                    }
                    nextKeyValue();
                }
                atFirstValue = false;
                if (marked) {
                    kept.appendSized(serializedValue);
                }
                return value;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** As in Hadoop, a reset goes back to the value that was last handed out before the mark. */
        @Override
        public void mark() {
            ByteBuilder fromMark = new ByteBuilder();
            if (!atFirstValue) {
                fromMark.appendSized(replaying ? replayed : serializedValue);
            }
            kept = fromMark.append(replay);
            marked = true;
        }

        @Override
        public void reset() throws IOException {
            if (!marked) {
                throw new IOException("Reset called without a previous mark");
            }
            replay.set(kept);
        }

        @Override
        public void clearMark() {
            marked = false;
        }

        @Override
        public void resetBackupStore() {
            marked = false;
            replaying = false;
            replay.truncate(0);
        }
    }
}
