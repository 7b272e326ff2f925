package io.millrace.cli;

import java.util.Objects;
import picocli.CommandLine.Help.Ansi;

/**
 * Which of a command's streams somebody is looking at, and on what. Any other stream gets no escape codes.
 *
 * @param typesIn whether standard input is the keyboard
 * @param colours whether the user allows colours, which {@code NO_COLOR} forbids
 */
public record Terminal(boolean typesIn, boolean showsOut, boolean showsErr, int columns, int rows, boolean colours) {
    private static final int USUAL_COLUMNS = 80;
    private static final int USUAL_ROWS = 24;

    public static final Terminal NONE = new Terminal(false, false, false, USUAL_COLUMNS, USUAL_ROWS, false);

    /** Java cannot ask about one stream, so the launcher does, and passes on the answers as properties. */
    static Terminal ofProcess() {
        return "dumb".equals(System.getenv("TERM"))
                ? NONE
                : new Terminal(
                        Boolean.getBoolean("millrace.terminal.in"),
                        Boolean.getBoolean("millrace.terminal.out"),
                        Boolean.getBoolean("millrace.terminal.err"),
                        size("millrace.terminal.columns", USUAL_COLUMNS),
                        size("millrace.terminal.rows", USUAL_ROWS),
                        Objects.requireNonNullElse(System.getenv("NO_COLOR"), "")
                                .isEmpty());
    }

    /** A terminal that does not know its size says zero. */
    private static int size(String property, int usual) {
        int size = Integer.getInteger(property, 0);
        return size > 0 ? size : usual;
    }

    Ansi outStyle() {
        return Ansi.valueOf(showsOut && colours);
    }

    Ansi errStyle() {
        return Ansi.valueOf(showsErr && colours);
    }
}
