package io.millrace.pipeline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.runtime.memory.MemoryAllocationException;
import org.apache.flink.runtime.memory.MemoryManager;

/**
 * Hands pages of managed memory from one operator of a slot to the next. As one sends its runs away, another receives as
 * many; if the first freed its pages and the second took new ones, the process would touch twice the memory.
 */
final class PagePool {
    private static final Map<MemoryManager, PagePool> BY_SLOT = new WeakHashMap<>();

    private final Deque<MemorySegment> spare = new ArrayDeque<>();
    private int taken;

    private PagePool() {}

    static PagePool of(MemoryManager slotMemory) {
        synchronized (BY_SLOT) {
            return BY_SLOT.computeIfAbsent(slotMemory, key -> new PagePool());
        }
    }

    /** Allocates only when no page is spare, so the pool never holds more than its operators' shares. */
    synchronized MemorySegment take(MemoryManager slotMemory) {
        try {
            MemorySegment page =
                    spare.isEmpty() ? slotMemory.allocatePages(this, 1).get(0) : spare.pop();
            taken++;
            return page;
        } catch (MemoryAllocationException e) {
            throw new IllegalStateException("an operator's own share of managed memory is in use", e);
        }
    }

    /** When the last page comes back, all return to Flink. */
    synchronized void giveBack(List<MemorySegment> pages, MemoryManager slotMemory) {
        pages.forEach(spare::push);
        taken -= pages.size();
        if (taken == 0) {
            spare.clear();
            slotMemory.releaseAll(this);
        }
    }
}
