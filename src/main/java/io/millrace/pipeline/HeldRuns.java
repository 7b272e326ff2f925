package io.millrace.pipeline;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.core.KeyOrder;
import io.millrace.core.Merge;
import io.millrace.core.RunReader;
import io.millrace.core.RunWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sorted runs that a task has received, to be merged into one sequence. */
public final class HeldRuns implements AutoCloseable {
    private final Spool spool;
    private final long heap;
    private final Map<Long, List<Spool.Extent>> runs = new LinkedHashMap<>();

    public HeldRuns(Resources resources) {
        spool = new Spool(resources);
        heap = resources.heap();
    }

    public void add(RunBlock block) {
        runs.computeIfAbsent(block.run(), run -> new ArrayList<>()).add(spool.append(block.entries()));
    }

    /** A merge holds a block of each run on the heap. If they would not fit, some runs are merged beforehand. */
    public Entries merge(KeyOrder order, Combiner combiner) {
        Deque<List<Spool.Extent>> waiting = new ArrayDeque<>(runs.values());
        while (true) {
            List<RunReader> readers = new ArrayList<>();
            for (long needed = 0; !waiting.isEmpty() && (needed < heap || readers.size() < 2); ) {
                List<Spool.Extent> run = waiting.remove();
                needed += run.stream().mapToInt(Spool.Extent::length).max().orElse(0);
                ByteBuilder buffer = new ByteBuilder();
                readers.add(RunReader.of(run, extent -> spool.read(extent, buffer)));
            }
            Entries merged = Merge.of(readers, order);
            if (waiting.isEmpty()) {
                return merged;
            }
            List<Spool.Extent> longer = new ArrayList<>();
            RunWriter writer = new RunWriter(block -> longer.add(spool.append(block)));
            combiner.combine(merged, writer);
            writer.flush();
            waiting.add(longer);
        }
    }

    /** Drops every run. More can be added afterwards. */
    @Override
    public void close() {
        runs.clear();
        spool.close();
    }
}
