package io.millrace.run;

import io.millrace.core.MillraceException;
import java.util.List;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.CheckpointConfig;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.transformations.WithBoundedness;

/** The program that a {@link Step} joins. Its settings are the caller's, so those that would spoil a result are refused. */
record Host(StreamExecutionEnvironment environment) {
    Host {
        require(environment.isChainingEnabled(), "a step needs operator chaining, since its operators share buffers");
        require(environment.getParallelism() > 0, "a step needs the environment's parallelism to be set");
    }

    /** Whether a program that reads these streams will take checkpoints. It must if any of them is endless. */
    boolean takesCheckpoints(List<DataStream<String>> inputs) {
        boolean endless = inputs.stream()
                .flatMap(input -> input.getTransformation().getTransitivePredecessors().stream())
                .anyMatch(step ->
                        step instanceof WithBoundedness source && source.getBoundedness() != Boundedness.BOUNDED);
        boolean takes = endless
                || (mode() == RuntimeExecutionMode.STREAMING
                        && environment.getCheckpointConfig().isCheckpointingEnabled());
        if (takes) {
            requireCheckpoints();
        }
        return takes;
    }

    /** Aligned barriers are what keeps one publication apart from the next. */
    void requireCheckpoints() {
        CheckpointConfig checkpoints = environment.getCheckpointConfig();
        require(
                mode() != RuntimeExecutionMode.BATCH && checkpoints.isCheckpointingEnabled(),
                "the results of an endless input come at checkpoints: use STREAMING mode, and enable checkpointing");
        require(
                checkpoints.getCheckpointingConsistencyMode() == CheckpointingMode.EXACTLY_ONCE
                        && !checkpoints.isUnalignedCheckpointsEnabled(),
                "a step needs aligned, exactly-once checkpoints");
    }

    private RuntimeExecutionMode mode() {
        return environment.getConfiguration().get(ExecutionOptions.RUNTIME_MODE);
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw MillraceException.wrongCall(complaint);
        }
    }
}
