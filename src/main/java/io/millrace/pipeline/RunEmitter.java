package io.millrace.pipeline;

import io.millrace.core.Combiner;
import io.millrace.core.EntrySink;
import io.millrace.core.KeyOrder;
import io.millrace.core.Slice;
import io.millrace.core.Sorter;
import java.util.function.Consumer;

/** Sorts a task's entries and emits them as runs. */
final class RunEmitter {
    private final Sorter sorter;
    private final Consumer<RunBlock> out;
    private long nextRun;
    private boolean provisional;

    RunEmitter(int task, long memory, Combiner combiner, Consumer<RunBlock> out) {
        this.out = out;
        nextRun = RunBlock.firstRunOf(task);
        sorter = new Sorter(KeyOrder.BYTES, memory, combiner, this::startRun);
    }

    EntrySink entries() {
        return sorter;
    }

    /** Emits the entries so far, and says whether those to come count for this round only. */
    void flush(boolean provisionalNext) {
        sorter.flush();
        provisional = provisionalNext;
    }

    private Consumer<Slice> startRun() {
        long run = nextRun++;
        return entries -> out.accept(new RunBlock(run, 0, provisional, entries));
    }
}
