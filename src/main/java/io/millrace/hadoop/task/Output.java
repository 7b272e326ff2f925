package io.millrace.hadoop.task;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.mapred.OutputCollector;

/** Where a mapper, a combiner or a reducer writes, whichever its API. */
@FunctionalInterface
interface Output extends OutputCollector<Object, Object>, Closeable {
    @Override
    default void close() throws IOException {}
}
