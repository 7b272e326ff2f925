package io.millrace.run;

import io.millrace.core.MillraceException;
import java.io.FileNotFoundException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.flink.configuration.IllegalConfigurationException;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.runtime.jobmanager.scheduler.NoResourceAvailableException;
import org.apache.flink.util.ExceptionUtils;
import org.apache.flink.util.SerializedThrowable;

/** Finds the cause of a failure under Flink's wrappings, and puts it in one line. */
public final class Failures {
    private Failures() {}

    /** The fault in the user's terms, unless it is one that nobody foresaw. */
    public static Optional<MillraceException> recognize(Throwable failure) {
        return causesOf(failure).stream()
                .flatMap(cause -> recognize(cause, failure).stream())
                .findFirst();
    }

    /** Why a job failed. */
    static MillraceException explain(Throwable failure) {
        List<Throwable> causes = causesOf(failure);
        return recognize(failure)
                .orElseGet(() -> MillraceException.explaining(
                        "the job failed: " + gist(causes.get(causes.size() - 1).toString()), failure));
    }

    /** The client has found every path, so one that the job misses may well be on the client's machine alone. */
    static MillraceException explainOnCluster(Throwable failure) {
        MillraceException explained = explain(failure);
        boolean missing = causesOf(failure).stream()
                .anyMatch(cause -> cause instanceof NoSuchFileException || cause instanceof FileNotFoundException);
        return missing
                ? MillraceException.explaining(explained.getMessage() + "; " + MillraceException.SHARE_PATHS, failure)
                : explained;
    }

    private static Optional<MillraceException> recognize(Throwable cause, Throwable failure) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof MillraceException own) {
            // Once a job has started, the call was not refused before any work.
            return Optional.of(own.equals(failure) ? own : MillraceException.explaining(message, failure));
        }
        if (cause instanceof UncheckedIOException io && io.equals(failure)) {
            return Optional.of(MillraceException.failure(message, Objects.requireNonNull(io.getCause())));
        }
        if (cause instanceof IllegalConfigurationException || message.startsWith("Could not parse value")) {
            return Optional.of(MillraceException.wrongCall("Flink refuses its options: " + gist(message)));
        }
        return advice(cause, message).map(text -> MillraceException.explaining(text, failure));
    }

    private static Optional<String> advice(Throwable cause, String message) {
        if (ExceptionUtils.isHeapSpaceOutOfMemoryError(cause) || message.equals("GC overhead limit exceeded")) {
            return Optional.of("Java's heap is full; lower -p or --max-row-size, or give Java a larger heap"
                    + " (MILLRACE_OPTS=-Xmx4g, or the TaskManagers' memory on a cluster)");
        }
        if (cause instanceof OutOfMemoryError) {
            return Optional.of("out of memory: " + gist(message) + "; lower -p or --memory");
        }
        if (cause instanceof NoResourceAvailableException) {
            return Optional.of("the cluster has too few free slots: a job needs as many as its parallelism (-p)");
        }
        return cause instanceof JobCancellationException ? Optional.of("the job was cancelled") : Optional.empty();
    }

    /** Outermost first, and with those that crossed the network unpacked. */
    private static List<Throwable> causesOf(Throwable failure) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null && !causes.contains(cause); ) {
            Throwable unpacked = SerializedThrowable.get(cause, Failures.class.getClassLoader());
            causes.add(unpacked);
            cause = unpacked.getCause();
        }
        return causes;
    }

    /** A JobManager that refuses a job sends its stack trace as the message, with the cause near the end. */
    private static String gist(String message) {
        List<String> lines = message.lines().toList();
        return lines.stream()
                .filter(line -> line.startsWith("Caused by: "))
                .reduce((outer, inner) -> inner)
                .map(line -> line.substring("Caused by: ".length()))
                .orElse(lines.isEmpty() ? "" : lines.get(0));
    }
}
