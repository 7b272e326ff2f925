package io.millrace.run;

import io.millrace.sink.PartFormat;
import java.io.OutputStream;

/** Where a result goes. A path is local, or an address such as {@code hdfs://} or {@code s3://}. */
public sealed interface Output {
    /** One file, compressed if its name says so. */
    record File(String path) implements Output {}

    /** A directory in Hadoop's layout, written in parallel. */
    record Directory(String path, PartFormat format) implements Output {}

    /** A stream of the caller's, written once the job has succeeded, and left open. Only an embedded run can. */
    record Stream(OutputStream stream) implements Output {}
}
