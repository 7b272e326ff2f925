package io.millrace.run;

import io.millrace.pipeline.Report;
import io.millrace.runtime.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.flink.core.execution.JobClient;

/** Follows a watch. It is called on the thread that runs the watch. */
public interface WatchListener {
    WatchListener NONE = new WatchListener() {};

    /** Something that the user should know of the state, such as that the watch resumes from it. */
    default void note(String message) {}

    /** The job has been submitted. */
    default void started(Engine engine, JobClient job) {}

    /** The watch has caught up with the inputs, at its start or after a change to them. */
    default void caughtUp(Report report, boolean published) {}

    /** Gives an {@link Output.Stream} a new result. */
    default void show(InputStream result, OutputStream stream) throws IOException {
        result.transferTo(stream);
        stream.flush();
    }
}
