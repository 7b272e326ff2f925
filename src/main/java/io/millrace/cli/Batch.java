package io.millrace.cli;

import io.millrace.core.MillraceException;
import io.millrace.pipeline.Report;
import io.millrace.run.RunListener;
import io.millrace.runtime.Engine;
import java.io.IOException;
import org.apache.flink.core.execution.JobClient;
import org.jspecify.annotations.Nullable;

/** Tells the user how a batch run goes. */
final class Batch implements RunListener {
    private final Console console;
    private final EngineOptions options;
    private final Summary summary;
    private @Nullable ProgressBar bar;
    private boolean servesDashboard;

    Batch(Console console, EngineOptions options, Summary summary) {
        this.console = console;
        this.options = options;
        this.summary = summary;
    }

    @Override
    public void started(Engine engine, JobClient job, long inputBytes) {
        console.announceDashboard(engine, job);
        servesDashboard = options.dashboard && engine.isEmbedded();
        if (console.terminal().showsErr() && !options.quiet && !options.verbose) {
            bar = ProgressBar.follow(console, job, inputBytes);
        }
    }

    @Override
    public void ended() {
        if (bar != null) {
            bar.close();
        }
    }

    /** The dashboard goes with the process, and most jobs end before a browser has opened. */
    @Override
    public void delivered(Report report) {
        summary.give(report);
        if (servesDashboard
                && console.terminal().showsErr()
                && console.terminal().typesIn()) {
            console.say("the dashboard stays until you press Enter");
            try {
                var unused = console.in().read();
            } catch (IOException e) {
                throw MillraceException.failure("standard input", e);
            }
        }
    }
}
