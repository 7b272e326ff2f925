package io.millrace.cli;

import java.io.PrintWriter;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        header = {
            "Print a script that completes commands and options in bash and zsh.",
            "",
            "  source <(millrace completion bash)",
            "  source <(millrace completion zsh)",
            ""
        })
final class CompletionCommand implements Runnable {
    enum Shell {
        BASH,
        ZSH
    }

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "bash|zsh", description = "The shell. One script serves both.")
    Shell shell = Shell.BASH;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        out.print(AutoComplete.bash(
                "millrace", Commands.forCall(((Commands) spec.root().userObject()).console)));
        out.flush();
    }
}
