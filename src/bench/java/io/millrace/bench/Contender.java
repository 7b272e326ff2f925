package io.millrace.bench;

import java.io.IOException;

/** One way to do a job. It finds the inputs in its shell's directory, and answers in {@code out}. */
record Contender(String label, Trial trial) {
    interface Trial {
        Measurement run(Shell shell) throws IOException, InterruptedException;
    }

    static Contender script(String label, String script) {
        return new Contender(label, shell -> shell.run(script));
    }

    static Contender millrace(String arguments) {
        return script("Millrace", "\"$MILLRACE\" " + arguments + " -o out");
    }

    /** The script may call {@code sorted}, which is GNU sort with every core and ample memory. */
    static Contender gnuSort(String script) {
        return script(
                "GNU sort",
                "export LC_ALL=C; sorted() { sort --parallel=$(nproc) -S 50% \"$@\"; }; " + script + " >out");
    }

    Contender labelled(String newLabel) {
        return new Contender(newLabel, trial);
    }

    /** Runs a script before each trial, off the clock. */
    Contender after(String setup) {
        return new Contender(label, shell -> {
            shell.run(setup);
            return trial.run(shell);
        });
    }

    /** Runs one script before each trial and one after it, however it ends. Both are off the clock. */
    Contender between(String setup, String teardown) {
        return new Contender(label, shell -> {
            try {
                return after(setup).trial.run(shell);
            } finally {
                shell.run(teardown);
            }
        });
    }
}
