package io.millrace.pipeline;

import java.io.File;
import java.nio.file.Path;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.core.memory.ManagedMemoryUseCase;
import org.apache.flink.runtime.execution.Environment;
import org.apache.flink.runtime.memory.MemoryManager;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/**
 * An operator's share of its slot. Data that is held lives in Flink's managed memory and then on disk; the heap has only
 * working buffers.
 *
 * @param heap the bytes that one working buffer, such as a hash table, may take
 * @param pages how many pages of managed memory the operator may hold
 */
public record Resources(long heap, MemoryManager memoryManager, int pages, Path spillDirectory) {
    private static final long SMALLEST_HEAP = 1 << 20;
    private static final long LARGEST_HEAP = 256 << 20;

    /** A slot has a few working buffers at a time, and one that grows is briefly there twice. */
    private static final int BUFFERS_PER_SLOT = 6;

    /** Claims managed memory for an operator, in proportion to the weights of the others in its slot. */
    public static <T> SingleOutputStreamOperator<T> claim(SingleOutputStreamOperator<T> operator, int weight) {
        operator.getTransformation().declareManagedMemoryUseCaseAtOperatorScope(ManagedMemoryUseCase.OPERATOR, weight);
        return operator;
    }

    public static Resources of(AbstractStreamOperator<?> operator) {
        Environment environment = operator.getContainingTask().getEnvironment();
        MemoryManager manager = environment.getMemoryManager();
        double share = operator.getOperatorConfig()
                .getManagedMemoryFractionOperatorUseCaseOfSlot(
                        ManagedMemoryUseCase.OPERATOR,
                        environment.getJobConfiguration(),
                        environment.getTaskManagerInfo().getConfiguration(),
                        environment.getUserCodeClassLoader().asClassLoader());
        int slots = environment.getTaskManagerInfo().getConfiguration().get(TaskManagerOptions.NUM_TASK_SLOTS);
        long heap = Math.min(Runtime.getRuntime().maxMemory() / slots, manager.getMemorySize()) / BUFFERS_PER_SLOT;
        File[] directories = environment.getIOManager().getSpillingDirectories();
        return new Resources(
                Math.max(SMALLEST_HEAP, Math.min(heap, LARGEST_HEAP)),
                manager,
                share > 0 ? manager.computeNumberOfPages(share) : 0,
                directories[environment.getTaskInfo().getIndexOfThisSubtask() % directories.length].toPath());
    }

    Resources withoutPages() {
        return new Resources(heap, memoryManager, 0, spillDirectory);
    }
}
