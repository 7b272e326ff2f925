package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.format.Tally;
import io.millrace.pipeline.Report;
import io.millrace.run.Output;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveViewTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @Test
    void redrawsWhatFitsInPlaceAndKeepsDataFromTheTerminal() throws IOException {
        Watch watch = watchOn(new Terminal(true, true, true, 80, 4, false));
        publish(watch, "a\033[2J\t1\nb\t2\nc\t3\n");
        assertThat(screen.toString(UTF_8))
                .contains("a\\x1b[2J\t1\nb\t2\n3 rows at ")
                .doesNotContain("c\t3", "\033[2");
        screen.reset();
        publish(watch, "d\t4\n");
        assertThat(screen.toString(UTF_8)).startsWith("\033[3A").contains("d\t4\n1 row at ");
    }

    @Test
    void aPipeGetsEachResultWholeAndNoEscapeCodes() throws IOException {
        Watch watch = watchOn(Terminal.NONE);
        publish(watch, "a\t1\n");
        publish(watch, "a\t2\n");
        assertThat(screen.toString(UTF_8)).isEqualTo("a\t1\n\na\t2\n");
    }

    private Watch watchOn(Terminal terminal) {
        PrintStream err = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
        Console console = new Console(InputStream.nullInputStream(), screen, err, terminal);
        return new Watch(console, new EngineOptions(), new Output.Stream(screen), null, false);
    }

    private void publish(Watch watch, String result) throws IOException {
        watch.show(new ByteArrayInputStream(result.getBytes(UTF_8)), screen);
        watch.caughtUp(new Report(new Tally(0, 0, 0, 0, result.lines().count()), "", List.of(), List.of()), true);
    }
}
