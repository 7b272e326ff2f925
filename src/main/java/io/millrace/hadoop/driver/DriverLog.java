package io.millrace.hadoop.driver;

import java.util.List;

/** Lets the program's own log through, while that of the libraries under it stays off. */
public final class DriverLog {
    private static final String PREFIX = "org.slf4j.simpleLogger.";

    private static final List<String> QUIET = List.of(
            "io.millrace",
            "org.apache.flink",
            "org.apache.pekko",
            "org.apache.hadoop",
            "org.apache.commons",
            "org.apache.http",
            "io.netty",
            "software.amazon");

    private DriverLog() {}

    /** Levels are read once, so call this before the first use of Flink or Hadoop. */
    public static void enable(boolean verbose) {
        setUnlessGiven("log4j.configuration", "io/millrace/hadoop/driver/log4j.properties");
        setUnlessGiven(PREFIX + "defaultLogLevel", "info");
        if (!verbose) {
            QUIET.forEach(library -> setUnlessGiven(PREFIX + "log." + library, "off"));
            // These programs of Hadoop's tell of a wrong call in their log alone.
            setUnlessGiven(PREFIX + "log.org.apache.hadoop.streaming.StreamJob", "error");
            setUnlessGiven(PREFIX + "log.org.apache.hadoop.examples", "warn");
            setUnlessGiven(PREFIX + "log.org.apache.hadoop.util.GenericOptionsParser", "warn");
        }
    }

    private static void setUnlessGiven(String property, String value) {
        System.getProperties().putIfAbsent(property, value);
    }
}
