package io.millrace.cli;

import io.millrace.pipeline.Job;
import io.millrace.run.BatchRun;
import io.millrace.run.Dataset;
import io.millrace.run.Output;
import io.millrace.run.Request;
import io.millrace.run.WatchOptions;
import io.millrace.run.WatchRun;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** What every command but {@code hadoop} shares. A subclass adds its own options, and makes its job from them. */
abstract class JobCommand implements Runnable {
    @ParentCommand
    Commands parent;

    @Parameters(
            paramLabel = "INPUT",
            description =
                    "Files, directories, quoted globs, hdfs:// or s3:// addresses. With none, or -, standard input.")
    List<String> paths = new ArrayList<>();

    @ArgGroup(validate = false, heading = "%nInput:%n")
    InputOptions input = new InputOptions();

    @ArgGroup(validate = false, heading = "%nOutput:%n")
    OutputOptions output = new OutputOptions();

    @ArgGroup(validate = false, heading = "%nWatching:%n")
    WatchingOptions watch = new WatchingOptions();

    @ArgGroup(validate = false, heading = "%nRunning:%n")
    EngineOptions engine = new EngineOptions();

    abstract Job job();

    List<Dataset> datasets() {
        return List.of(input.dataset(paths.isEmpty() ? List.of(Dataset.STANDARD_INPUT) : paths));
    }

    @Override
    public final void run() {
        Console console = parent.console;
        Job job = job();
        Output target = output.output(console);
        ChartedOutput charted = output.chart ? new ChartedOutput(console, job, target, input, output) : null;
        Request request = Request.of(job, datasets().toArray(Dataset[]::new))
                .standardInput(console.in())
                .to(charted == null ? target : charted.output())
                .writing(output.writing())
                .overwrite(output.overwrite)
                .skipBad(input.skipBad)
                .rejects(input.rejects)
                .summary(engine.summary)
                .splitSize(engine.splitBytes())
                .running(engine.running())
                .build();
        WatchOptions watching = watch.watching().orElse(null);
        if (watching != null) {
            new WatchRun(request, watching, new Watch(console, engine, target, charted, watching.once())).run();
        } else {
            Summary summary = new Summary(console, engine.quiet, engine.summary, charted);
            BatchRun.run(request, new Batch(console, engine, summary));
        }
    }
}
