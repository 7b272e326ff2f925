package io.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.millrace.runtime.Processes;
import io.millrace.runtime.Processes.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.OptionSpec;

/** Holds the manual to what the product does. */
class ManualTest {
    private static final Pattern SESSION = Pattern.compile("(?s)```console\n(.*?)```");
    private static final Pattern EXAMPLE = Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    static List<Arguments> examples() throws IOException {
        List<Arguments> examples = new ArrayList<>();
        for (String page : List.of("README.md", "docs/commands.md", "docs/input-and-output.md")) {
            SESSION.matcher(Files.readString(Path.of(page)))
                    .results()
                    .flatMap(session -> EXAMPLE.matcher(session.group(1)).results())
                    .forEach(example -> examples.add(Arguments.of(example.group(1), example.group(2))));
        }
        return examples;
    }

    /** Only a line that pipes or redirects is worth a process of its own. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void anExampleShowsWhatItPrints(String line, String shown) throws Exception {
        List<String> words = WORD.matcher(line)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                .toList();
        boolean needsShell = words.contains("|") || words.contains("2>&1");

        assertThat(
                        needsShell
                                ? inShell(line)
                                : Call.of(words.subList(1, words.size())).output())
                .isEqualTo(shown);
    }

    @Test
    void everyOptionIsInTheManual() throws IOException {
        StringBuilder manual = new StringBuilder();
        for (String page : List.of("commands", "input-and-output")) {
            manual.append(Files.readString(Path.of("docs", page + ".md")));
        }
        List<String> mentioned = Pattern.compile("(?<=[ `])--?\\w[\\w-]*")
                .matcher(manual)
                .results()
                .map(MatchResult::group)
                .toList();
        Stream<OptionSpec> options = Commands.forCall(Console.standard()).getSubcommands().values().stream()
                .flatMap(command -> command.getCommandSpec().options().stream())
                .filter(option -> !option.usageHelp() && !option.versionHelp());

        assertThat(options).allSatisfy(option -> assertThat(option.names()).containsAnyElementsOf(mentioned));
    }

    private static String inShell(String line) throws Exception {
        assumeTrue(Files.exists(Processes.DISTRIBUTION), "needs make build");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", line);
        builder.environment().put("PATH", Processes.DISTRIBUTION.resolve("bin") + ":" + System.getenv("PATH"));
        Outcome outcome = Processes.run(builder);
        return outcome.out();
    }
}
