package io.millrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.core.Text;
import io.millrace.format.ReadOptions;
import io.millrace.runtime.Processes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Help.Ansi;

/** What people see: help, suggestions, completion, charts and the progress bar. */
class TerminalTest {
    private static final String ESCAPE = "\033";

    @TempDir
    Path directory;

    @Test
    void everyCommandsHelpOpensWithExamples() {
        assertThat(Commands.forCall(Console.standard()).getSubcommands().keySet())
                .filteredOn(name -> !name.equals("help"))
                .allSatisfy(name -> assertThat(Call.of(name, "--help").output())
                        .containsSubsequence("\n\n  ", "millrace " + name, "Usage:")
                        .doesNotContain(ESCAPE, "millrace COMMAND"));
    }

    @Test
    void helpKeepsTheCommonOptionsApart() {
        assertThat(Call.of("sort", "--help").output())
                .containsSubsequence("--stable", "\nInput:", "--where", "\nOutput:", "\nWatching:", "\nRunning:");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wordcuont      | unknown command 'wordcuont'; did you mean wordcount?",
                "uniq           | unknown command 'uniq'; did you mean dedup?",
                "near           | unknown command 'near'; did you mean nearest?",
                "frobnicate     | unknown command 'frobnicate'; see 'millrace --help'",
                "sort --revrse  | unknown option '--revrse'; did you mean --reverse?",
                "sort -z        | unknown option '-z'; see 'millrace sort --help'"
            })
    void suggestsWhatWasMeant(String call, String message) {
        assertThat(Call.of((Object[]) call.split(" ")).refusal()).isEqualTo("millrace: " + message + "\n");
    }

    @Test
    void spellsOutControlCharactersInAMessage() {
        assertThat(Call.of(ESCAPE + "[2J").refusal()).contains("'\\x1b[2J'");
    }

    @Test
    void completesCommandsAndOptionsInBash() throws Exception {
        Path script = Files.writeString(
                directory.resolve("completion"), Call.of("completion", "bash").output());
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", """
                . "$0"
                try() { COMP_WORDS=(millrace "$@") COMP_CWORD=$# COMP_LINE="millrace $*"; _complete_millrace; echo "${COMPREPLY[@]}"; }
                try wordc
                try sort --sta
                """, script.toString());

        assertThat(Processes.run(bash).out()).isEqualTo("wordcount\n--stable --state\n");
    }

    @Test
    void aChartAlignsItsColumnsAndScalesItsBars() {
        Text result = Text.of("town,sum\n\"Ely, Cambs\",10\n東京,-5\n" + ESCAPE + "c,0.25\nYork,\n");

        assertThat(new Chart(ReadOptions.DEFAULT, 29, Ansi.OFF).lines(result))
                .containsExactly(
                        "town         sum",
                        "Ely, Cambs    10  ██████████",
                        "東京          -5  ░░░░░",
                        "\\x1bc       0.25  ▎",
                        "York");
    }

    @Test
    void aChartCutsLongLabelsAndTakesAnEmptyResult() {
        Chart chart = new Chart(ReadOptions.DEFAULT, 20, Ansi.OFF);

        assertThat(chart.lines(Text.of("x".repeat(99) + "\t0\n"))).containsExactly("x".repeat(31) + "…  0");
        assertThat(chart.lines(Text.EMPTY)).isEmpty();
    }

    @Test
    void aPipeGetsTheResultAndStandardErrorTheChart() {
        Call.Ending ending =
                Call.of("count", "--chart", "-q").reading("a\nb\na\n").run();

        assertThat(ending.out()).isEqualTo("a\t2\nb\t1\n");
        assertThat(ending.err()).isEqualTo("a  2  " + "█".repeat(60) + "\nb  1  " + "█".repeat(30) + "\n");
    }

    @Test
    void onATerminalTheChartStandsForTheResult() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream("mill\n".getBytes(UTF_8)),
                screen,
                new PrintStream(screen, true, UTF_8),
                new Terminal(true, true, true, 20, 24, true));

        assertThat(Main.run(console, "wordcount", "--chart", "-q")).isZero();
        assertThat(screen.toString(UTF_8)).startsWith("mill  1  " + ESCAPE + "[36m██████████" + ESCAPE);
    }

    @Test
    void theProgressBarGivesBytesRateAndTimeLeft() {
        assertThat(ProgressBar.line(250_000_000, 1_000_000_000, Duration.ofSeconds(25), 66))
                .isEqualTo("███░░░░░░░░░  25%  250.0 MB of 1.0 GB, 10.0 MB/s, 1:15 left");
        assertThat(ProgressBar.line(900, 900, Duration.ofSeconds(3661), 66))
                .endsWith("100%  900 B read; finishing, 1:01:01 so far");
        assertThat(ProgressBar.line(1, 900, Duration.ZERO, 12)).hasSize(11);
    }

    @Test
    @Tag("slow")
    void aRealTerminalGetsColoursUnlessTheUserDeclines() throws Exception {
        assertThat(inTerminal("millrace --help")).contains(ESCAPE);
        assertThat(inTerminal("NO_COLOR=1 millrace --help")).contains("Usage:").doesNotContain(ESCAPE);
        assertThat(inTerminal("millrace --help | cat")).contains("Usage:").doesNotContain(ESCAPE);
    }

    @Test
    @Tag("slow")
    void aRealTerminalShowsProgressThroughAnArchive() throws Exception {
        String screen = inTerminal("""
                seq 1000000 | bzip2 >part.bz2
                for copy in $(seq 24); do cat part.bz2; done >numbers.bz2
                millrace max numbers.bz2
                """);

        assertThat(screen).containsPattern(" [1-9][0-9]?%  .* of .* left").contains("\r" + ESCAPE + "[K1000000\r\n");
    }

    private String inTerminal(String script) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder("script", "-qec", script, "/dev/null").directory(directory.toFile());
        builder.environment().put("PATH", Processes.DISTRIBUTION.resolve("bin") + ":" + System.getenv("PATH"));
        builder.environment().put("TERM", "xterm");
        builder.environment().remove("NO_COLOR");
        return Processes.run(builder).out();
    }
}
