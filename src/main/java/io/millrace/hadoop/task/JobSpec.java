package io.millrace.hadoop.task;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * All that tasks need to know of a submitted job. Flink shows no operator's fields, in its log or on its dashboard.
 *
 * @param settings its configuration, with no variable expanded
 * @param credentials as Hadoop's {@code Credentials} write themselves
 * @param splits for each map task, the name of its split's class and then the serialized split
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two.
public record JobSpec(
        String id, Map<String, String> settings, byte[] credentials, List<byte[]> splits, int reduces, JobFiles files)
        implements Serializable {

    /** The settings may hold secrets. */
    @Override
    public String toString() {
        return id;
    }
}
