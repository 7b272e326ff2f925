package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.format.Messages;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard streams of a command. Standard output holds the result and nothing else. */
public record Console(InputStream in, OutputStream out, PrintStream err) {
    /** {@link System#out} would swallow a failure to write. */
    static Console standard() {
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    }

    /** Prints one line, in which paths and data stay text. */
    void say(String message) {
        err.println("millrace: " + Messages.escape(message));
    }
}
