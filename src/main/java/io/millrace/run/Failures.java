package io.millrace.run;

import io.millrace.core.MillraceException;
import org.apache.flink.util.ExceptionUtils;
import org.apache.flink.util.SerializedThrowable;

/** Finds the cause of a failed job under Flink's wrappings. */
final class Failures {
    private Failures() {}

    static MillraceException explain(Throwable failure) {
        Throwable root = failure;
        for (Throwable cause = failure; cause != null; cause = root.getCause()) {
            root = SerializedThrowable.get(cause, Failures.class.getClassLoader());
            if (root instanceof MillraceException own) {
                return MillraceException.explaining(String.valueOf(own.getMessage()), failure);
            }
        }
        String advice =
                ExceptionUtils.isHeapSpaceOutOfMemoryError(root) ? "; give Java a larger heap, or lower -p" : "";
        return MillraceException.explaining("the job failed: " + root + advice, failure);
    }
}
