package io.millrace.hadoop;

import io.millrace.runtime.Processes;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.hadoop.streaming.HadoopStreaming;

/** The built product, as a user starts it. */
public final class Launcher {
    private Launcher() {}

    /** Takes paths and numbers as their text. */
    public static ProcessBuilder command(Object... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Processes.DISTRIBUTION.resolve("bin/millrace").toString());
        Arrays.stream(arguments).map(Object::toString).forEach(builder.command()::add);
        return builder;
    }

    public static Path streamingJar() throws URISyntaxException {
        return locationOf(HadoopStreaming.class);
    }

    /** The jar or the directory that a class was loaded from. */
    public static Path locationOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
