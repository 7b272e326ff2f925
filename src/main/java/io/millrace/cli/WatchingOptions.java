package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.core.MillraceException;
import io.millrace.run.WatchOptions;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.util.TimeUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether and how to keep a result up to date: options of every command. */
final class WatchingOptions {
    @Option(names = "--watch", description = "Keep the result up to date as files arrive, grow and rotate.")
    boolean watch;

    @Option(names = "--once", description = "Catch up, publish and exit: an incremental job for cron.")
    boolean once;

    @Option(names = "--append", description = "Add only the new rows, as new parts in -O DIR.")
    boolean append;

    @Option(names = "--interval", paramLabel = "TIME", description = "How often to look and publish (1s).")
    @Nullable
    String interval;

    @Option(
            names = "--settle",
            paramLabel = "TIME",
            description = "How long a copy, or a half-written line or archive, may wait (1min).")
    @Nullable
    String settle;

    @Option(
            names = "--state",
            paramLabel = "DIR",
            description = "Where checkpoints go (a hidden directory beside the output).")
    @Nullable
    String state;

    @Option(names = "--fresh", description = "Discard the state, and start over.")
    boolean fresh;

    /** Empty for a batch run. */
    Optional<WatchOptions> watching() {
        if (!watch) {
            require(
                    !once && !append && !fresh && interval == null && settle == null && state == null,
                    "--once, --append, --interval, --settle, --state and --fresh need --watch");
            return Optional.empty();
        }
        return Optional.of(new WatchOptions(
                time("--interval", interval, WatchOptions.DEFAULT.interval()),
                time("--settle", settle, WatchOptions.DEFAULT.settle()),
                state,
                fresh,
                once,
                append));
    }

    /** Flink's units, with two allowances: a number may have a fraction, and a bare one is seconds. */
    private static Duration time(String option, @Nullable String text, Duration fallback) {
        if (text == null) {
            return fallback;
        }
        Matcher parts = Pattern.compile("([0-9]{1,6}(?:\\.[0-9]+)?) *([a-z]*)").matcher(text);
        try {
            if (parts.matches()) {
                Duration unit = TimeUtils.parseDuration("1" + (parts.group(2).isEmpty() ? "s" : parts.group(2)));
                return Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1)) * unit.toMillis()));
            }
        } catch (IllegalArgumentException expected) {
            // The unit is unknown.
        }
        throw MillraceException.wrongCall(option + " takes a time such as 200ms, 5s or 2min, not '" + text + "'");
    }
}
