package io.millrace.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.Groups;
import io.millrace.core.KeyOrder;
import io.millrace.core.Slice;
import io.millrace.core.Sorter;
import java.util.function.Consumer;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeutils.base.StringSerializer;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;

/**
 * The memory of a watch that appends. It replays only the runs since the last publication, and looks up each of their keys
 * in what the stage {@link Stage#recall}s, so its cost follows the new input.
 *
 * <p>A key's old values are kept in chunks, under the chunk's number and the key. This is a stored format.
 */
final class AppendOperator extends RememberOperator {
    private static final long serialVersionUID = 1;
    private static final int CHUNK_SIZE = 64 << 10;
    private static final int OLD = 0;
    private static final int NEW = 1;

    private transient MapState<String, byte[]> chunks;
    private transient Sorter out;
    private transient ByteBuilder marked;

    AppendOperator(Stage stage) {
        super(stage);
    }

    /** Takes the mark off the end of a value. */
    static boolean takeIsNew(Slice value) {
        int last = value.length() - 1;
        boolean isNew = value.byteAt(last) == NEW;
        value.truncate(last);
        return isNew;
    }

    @Override
    public void open() {
        super.open();
        chunks = getKeyedStateStore()
                .getMapState(new MapStateDescriptor<>(
                        "recalled", StringSerializer.INSTANCE, BytePrimitiveArraySerializer.INSTANCE));
        out = new Sorter(KeyOrder.BYTES, Resources.of(this).heap(), Combiner.NONE, this::startRun);
        marked = new ByteBuilder();
    }

    private Consumer<Slice> startRun() {
        long run = newRun();
        return entries -> emit(run, entries);
    }

    @Override
    void replay(StoredRuns runs) throws Exception {
        if (stage.recall() == Stage.Recall.KEYS || stage.recall() == Stage.Recall.VALUES) {
            for (Groups groups = new Groups(runs.merge(runs.runs())); groups.nextKey(); ) {
                if (stage.recall() == Stage.Recall.KEYS) {
                    passIfUnseen(groups);
                } else {
                    passWithOldValues(groups);
                }
            }
            out.flush();
        } else {
            super.replay(runs);
        }
        runs.clear();
    }

    private void passIfUnseen(Groups group) throws Exception {
        String name = chunkName(0, group.key());
        if (!chunks.contains(name)) {
            chunks.put(name, new byte[0]);
            while (group.nextValue()) {
                out.add(group.key(), group.value());
            }
        }
    }

    private void passWithOldValues(Groups group) throws Exception {
        ByteBuilder chunk = new ByteBuilder();
        int number = 0;
        for (byte[] stored; (stored = chunks.get(chunkName(number, group.key()))) != null; number++) {
            for (Slice values = new Slice().set(chunk.clear().append(stored)); !values.isEmpty(); ) {
                pass(group.key(), values.takeSized(new Slice()), OLD);
            }
            if (chunk.length() < CHUNK_SIZE) {
                break;
            }
            chunk.clear();
        }
        while (group.nextValue()) {
            pass(group.key(), group.value(), NEW);
            if (chunk.appendSized(group.value()).length() >= CHUNK_SIZE) {
                chunks.put(chunkName(number++, group.key()), chunk.toArray());
                chunk.clear();
            }
        }
        chunks.put(chunkName(number, group.key()), chunk.toArray());
    }

    private void pass(Slice key, Slice value, int mark) {
        out.add(key, marked.clear().append(value).append(mark));
    }

    /** One character for each byte, since an array is no key for a map on the heap. */
    private static String chunkName(int number, Slice key) {
        return number + ":" + new String(key.bytes(), key.start(), key.length(), ISO_8859_1);
    }
}
