package io.millrace.cli;

import io.millrace.pipeline.Report;
import io.millrace.run.Output;
import io.millrace.run.WatchListener;
import io.millrace.runtime.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.flink.core.execution.JobClient;
import org.jspecify.annotations.Nullable;

/** Tells the user how a watch goes. */
final class Watch implements WatchListener {
    private final Console console;
    private final boolean quiet;
    private final boolean once;
    private final @Nullable ChartedOutput charted;
    private final @Nullable LiveView view;
    private final Summary summary;
    private List<String> waiting = List.of();
    private boolean hasShown;
    private long rows;

    Watch(Console console, EngineOptions options, Output target, @Nullable ChartedOutput charted, boolean once) {
        this.console = console;
        this.quiet = options.quiet;
        this.once = once;
        this.charted = charted;
        boolean live = target instanceof Output.Stream && console.terminal().showsOut() && !once;
        view = live ? new LiveView(console) : null;
        summary = new Summary(console, quiet || live, options.summary, live ? null : charted);
    }

    @Override
    public void note(String message) {
        if (!quiet) {
            console.say(message);
        }
    }

    @Override
    public void started(Engine engine, JobClient job) {
        console.announceDashboard(engine, job);
    }

    /** In a pipe, an empty line divides one result from the next. */
    @Override
    public void show(InputStream result, OutputStream stream) throws IOException {
        if (view != null && charted == null) {
            view.take(result);
            return;
        }
        if (hasShown && view == null) {
            console.out().write('\n');
        }
        hasShown = true;
        WatchListener.super.show(result, stream);
        if (view != null && charted != null) {
            view.takeLines(charted.takeLines());
        }
    }

    @Override
    public void caughtUp(Report report, boolean published) {
        boolean summarised = published || once;
        if (view != null) {
            view.erase();
        }
        if (view != null || !summarised) {
            report.notes().forEach(this::note);
        }
        if (summarised) {
            summary.give(report);
            rows = report.tally().written();
        }
        nameWaiting(report.waiting());
        if (view != null) {
            view.draw(rows);
        }
    }

    /** A run that ends leaves these files out of its result, which even a quiet one must say. */
    private void nameWaiting(List<String> names) {
        for (String name : names) {
            if (once || (!quiet && !waiting.contains(name))) {
                console.say(name + " waits: it is half-written, or a copy of a file that is being followed");
            }
        }
        waiting = names;
    }
}
