package io.millrace.pipeline;

import java.util.Objects;
import org.apache.flink.api.common.state.BroadcastState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.StateInitializationContext;

/**
 * A number that all tasks of an operator have in common at a checkpoint. It is broadcast state, so a task that rescaling
 * adds has it too.
 */
public final class SharedNumber {
    private static final String NAME = "number";

    private final BroadcastState<String, Long> state;
    private long value;

    /** It starts at zero, unless the job resumes. */
    public SharedNumber(StateInitializationContext context) throws Exception {
        state = context.getOperatorStateStore()
                .getBroadcastState(new MapStateDescriptor<>(NAME, Types.STRING, Types.LONG));
        value = Objects.requireNonNullElse(state.get(NAME), 0L);
    }

    public long get() {
        return value;
    }

    public void set(long newValue) throws Exception {
        value = newValue;
        state.put(NAME, newValue);
    }
}
