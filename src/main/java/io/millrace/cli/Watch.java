package io.millrace.cli;

import io.millrace.pipeline.Report;
import io.millrace.run.WatchListener;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Runs a command under {@code --watch}, and tells the user how it goes. */
final class Watch implements WatchListener {
    private final Console console;
    private final Summary summary;
    private final boolean quiet;
    private final boolean once;
    private List<String> waiting = List.of();
    private boolean hasShown;

    Watch(Console console, Summary summary, boolean quiet, boolean once) {
        this.console = console;
        this.summary = summary;
        this.quiet = quiet;
        this.once = once;
    }

    @Override
    public void note(String message) {
        if (!quiet) {
            console.say(message);
        }
    }

    @Override
    public void caughtUp(Report report, boolean published) {
        if (published || once) {
            summary.give(report);
        } else {
            report.notes().forEach(this::note);
        }
        report.waiting().stream()
                .filter(name -> !waiting.contains(name))
                .forEach(name -> note(name + " waits: it is half-written, or a copy of a file that is being followed"));
        waiting = report.waiting();
    }

    @Override
    public void show(InputStream result, OutputStream stream) throws IOException {
        if (hasShown) {
            stream.write('\n');
        }
        hasShown = true;
        WatchListener.super.show(result, stream);
    }
}
