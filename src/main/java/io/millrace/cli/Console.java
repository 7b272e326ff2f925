package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.format.Messages;
import io.millrace.runtime.Engine;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.flink.core.execution.JobClient;

/** The standard streams of a command. Standard output holds the result and nothing else. */
public record Console(InputStream in, OutputStream out, PrintStream err, Terminal terminal) {
    /** Streams that no terminal shows. */
    public Console(InputStream in, OutputStream out, PrintStream err) {
        this(in, out, err, Terminal.NONE);
    }

    /** {@link System#out} would swallow a failure to write. */
    static Console standard() {
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Terminal.ofProcess());
    }

    /** Prints one line, in which paths and data stay text. */
    void say(String message) {
        err.println("millrace: " + Messages.escape(message));
    }

    /** Says where the job's page is, if the user asked for the dashboard. */
    void announceDashboard(Engine engine, JobClient job) {
        engine.dashboard()
                .ifPresent(address ->
                        say("Flink's dashboard is at " + address + "/#/job/running/" + job.getJobID() + "/overview"));
    }
}
