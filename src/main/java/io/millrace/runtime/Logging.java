package io.millrace.runtime;

/** Switches Flink's log, which is off by default. */
public final class Logging {
    private Logging() {}

    /**
     * Sends Flink's log to standard error. The level is read once, so call this before the first use of Flink. It has
     * no effect under {@code flink run}, or in a program that brings its own logging.
     */
    public static void verbose() {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "info");
    }
}
