package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.core.MillraceException;
import io.millrace.run.Failures;
import io.millrace.runtime.ExitHook;
import io.millrace.runtime.Logging;
import java.io.PrintWriter;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import picocli.CommandLine;

/** The entry point, for the launcher, an IDE and {@code flink run} alike. */
public final class Main {
    private static final int FAILED = 1;
    private static final int WRONG_CALL = 2;

    private Main() {}

    public static void main(String... arguments) {
        if (isVerbose(arguments)) {
            Logging.verbose();
        }
        if (StreamExecutionEnvironment.areExplicitEnvironmentsAllowed()) {
            System.exit(run(Console.standard(), arguments));
        }
        // The process is Flink's, which reports a failure in its own way.
        execute(Console.standard(), arguments);
    }

    /** Runs a command and returns its exit status: 0 done, 1 bad data or a failed job, 2 a wrong call. */
    public static int run(Console console, String... arguments) {
        try {
            return execute(console, arguments);
        } catch (RuntimeException | Error e) {
            if (ExitHook.isExiting()) {
                return FAILED;
            }
            if (isVerbose(arguments)) {
                e.printStackTrace(console.err());
            }
            MillraceException fault = Failures.recognize(e)
                    .orElseGet(() -> MillraceException.failure("unexpected " + e + "; --verbose shows where"));
            console.say(String.valueOf(fault.getMessage()));
            return fault.isWrongCall() ? WRONG_CALL : FAILED;
        }
    }

    private static int execute(Console console, String... arguments) {
        CommandLine commands = Commands.forCall(console, arguments)
                .setOut(new PrintWriter(console.out(), true, UTF_8))
                .setErr(new PrintWriter(console.err(), true, UTF_8));
        try {
            return new CommandLine.RunLast().execute(commands.parseArgs(arguments));
        } catch (CommandLine.ParameterException e) {
            throw Suggestions.explain(e);
        } catch (CommandLine.ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static boolean isVerbose(String... arguments) {
        return List.of(arguments).contains("--verbose");
    }
}
