package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.format.Messages;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps as much of a result on the terminal as fits, and redraws it in place. What was there before stays above it. */
final class LiveView {
    private static final String NO_WRAPPING = "\033[?7l";
    private static final String WRAPPING = "\033[?7h";
    private static final String ERASE_BELOW = "\033[J";

    private final PrintStream screen;
    private final Terminal terminal;
    private List<String> lines = List.of();
    private int drawn;

    LiveView(Console console) {
        screen = new PrintStream(console.out(), false, UTF_8);
        terminal = console.terminal();
    }

    /** Takes the first rows of a result. Tabs align its columns, and no other control character is let through. */
    void take(InputStream result) {
        takeLines(new BufferedReader(new InputStreamReader(result, UTF_8))
                .lines()
                .limit(room())
                .map(line -> Stream.of(line.substring(0, Math.min(line.length(), terminal.columns()))
                                .split("\t", -1))
                        .map(Messages::escape)
                        .collect(Collectors.joining("\t")))
                .toList());
    }

    /** Takes lines that are safe to print. */
    void takeLines(List<String> safe) {
        lines = safe.subList(0, Math.min(safe.size(), room()));
    }

    /** One row is for the footer, and one for the cursor. */
    private int room() {
        return Math.max(1, terminal.rows() - 2);
    }

    void erase() {
        if (drawn > 0) {
            screen.print("\033[" + drawn + "A\r" + ERASE_BELOW);
            screen.flush();
            drawn = 0;
        }
    }

    /** Long lines are cut off by the terminal, so that each takes one row however wide its characters are. */
    void draw(long rows) {
        erase();
        String footer = String.format(
                Locale.ROOT,
                "@|faint %d %s at %tT; Ctrl-C stops|@",
                rows,
                rows == 1 ? "row" : "rows",
                LocalTime.now(ZoneId.systemDefault()));
        screen.print(NO_WRAPPING);
        lines.forEach(screen::println);
        screen.println(terminal.outStyle().string(footer) + WRAPPING);
        screen.flush();
        drawn = lines.size() + 1;
    }
}
