package io.millrace.cli;

import static io.millrace.cli.Arguments.require;

import io.millrace.hadoop.driver.DriverLog;
import io.millrace.hadoop.driver.JobOutcome;
import io.millrace.hadoop.driver.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        customSynopsis = "millrace hadoop [OPTIONS] jar JAR [CLASS] [ARGS...]",
        header = {
            "Run an unmodified Hadoop MapReduce program, with Flink as its engine.",
            "",
            "  millrace hadoop jar examples.jar wordcount books counts",
            "  millrace hadoop -p 8 jar etl.jar com.example.Daily -D day=monday in out",
            "  millrace hadoop jar streaming.jar -input in -output out -mapper cat",
            ""
        })
final class HadoopCommand implements Runnable {
    static final String NAME = "hadoop";

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    Commands parent;

    @Parameters(
            paramLabel = "jar JAR [CLASS] [ARGS...]",
            hideParamSyntax = true,
            parameterConsumer = AllTheRest.class,
            description = "As for Hadoop. Whatever follows the jar is the program's.")
    List<String> words = new ArrayList<>();

    @ArgGroup(validate = false, heading = "%nRunning:%n")
    EngineOptions engine = new EngineOptions();

    @Override
    public void run() {
        require(words.size() >= 2 && words.get(0).equals("jar"), "the call is: hadoop [OPTIONS] jar JAR [CLASS] ARGS");
        require(!words.get(1).startsWith("-"), "Millrace's options go before 'jar', and Hadoop's after the class");
        require(engine.splitSize == null, "--split-size does not apply: a program's input format makes its splits");
        require(engine.summary == null, "--summary does not apply: a program has its jobs' counters");
        DriverLog.enable(engine.verbose);
        Program.run(Path.of(words.get(1)), words.subList(2, words.size()), engine.running(), this::report);
    }

    private void report(JobOutcome job) {
        String failure = job.failure();
        if (failure != null) {
            parent.console.say(failure);
        } else if (!engine.quiet) {
            job.summary().forEach(parent.console::say);
        }
    }

    /** Leaves the program's arguments alone, even those that look like Millrace's options. */
    static final class AllTheRest implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's signature
        public void consumeParameters(Stack<String> arguments, ArgSpec words, CommandSpec command) {
            while (!arguments.isEmpty()) {
                words.<List<String>>getValue().add(arguments.pop());
            }
        }
    }
}
