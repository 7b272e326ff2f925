package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * A command line that runs in this process, on an embedded cluster of its own.
 *
 * <pre>{@code Call.of("sort", "-n").reading("10\n9\n").output()}</pre>
 */
public final class Call {
    private final List<String> arguments = new ArrayList<>();
    private byte[] standardInput = {};

    private Call() {}

    /** Takes paths and numbers as their text, and a collection as its elements. */
    public static Call of(Object... arguments) {
        return new Call().with(arguments);
    }

    public Call with(Object... more) {
        for (Object argument : more) {
            if (argument instanceof Collection<?> several) {
                with(several.toArray());
            } else {
                arguments.add(argument.toString());
            }
        }
        return this;
    }

    public Call reading(String text) {
        return reading(text.getBytes(UTF_8));
    }

    public Call reading(byte[] bytes) {
        standardInput = bytes;
        return this;
    }

    public Ending run() {
        return run(new ByteArrayOutputStream());
    }

    /** The standard output of a call that must succeed. */
    public String output() {
        return new String(outputBytes(), UTF_8);
    }

    public byte[] outputBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        expect(0, run(out));
        return out.toByteArray();
    }

    /** The message of a call that must fail on its data, with nothing on standard output. */
    public String failure() {
        return complaint(1);
    }

    /** The message of a call that must be refused as wrong. */
    public String refusal() {
        return complaint(2);
    }

    private String complaint(int status) {
        Ending ending = run();
        expect(status, ending);
        assertThat(ending.out()).isEmpty();
        assertThat(ending.err()).startsWith("millrace: ").doesNotContain("unexpected", "\tat ");
        return ending.err();
    }

    private Ending run(ByteArrayOutputStream out) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(standardInput), out, new PrintStream(err, true, UTF_8));
        int status = Main.run(console, arguments.toArray(String[]::new));
        return new Ending(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    private void expect(int status, Ending ending) {
        assertThat(ending.status()).as("status of %s%n%s", this, ending.err()).isEqualTo(status);
    }

    @Override
    public String toString() {
        return "millrace " + String.join(" ", arguments);
    }

    /** The exit status, and the text of standard output and standard error. */
    public record Ending(int status, String out, String err) {}
}
