package io.millrace.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.millrace.core.Text;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DelimiterVoteTest {
    static Stream<Arguments> votes() {
        return Stream.of(
                argumentSet("tab wins a tie", "a\tb;c,d|e\n", "tab"),
                argumentSet("then the semicolon", "a;b,c|d\n", "';'"),
                argumentSet("then the comma", "a,b|c\n", "','"),
                argumentSet("agreement beats rank", "a;b|c\nd;e;f|g\nh;i|j\n", "'|'"),
                argumentSet("half is too few", "a,b\nc\n", "none"),
                argumentSet("empty rows have no vote", "\n\na,b\r\n\r\n", "','"),
                argumentSet("nor have rows after the hundredth", "a,b\n".repeat(51) + "c;d\n".repeat(200), "','"),
                argumentSet("quotes hide delimiters", "\"a;b\",c\n\"d;\ne\",f\n", "','"),
                argumentSet("also between blanks", "a \"b; c\"\nd \"e; f\"\n", "none"),
                argumentSet("a quote within a field hides nothing", "6\" nail,2\" screw\n", "','"),
                argumentSet("a space every time", "a, b\nc, d\n", "', '"),
                argumentSet("a space most times", "a, b\nc, d\ne,f\n", "','"));
    }

    @ParameterizedTest
    @MethodSource
    void votes(String text, String delimiter) {
        assertThat(DelimiterVote.hold(Text.of(text).slice(), ReadOptions.DEFAULT)
                        .map(DelimiterVote.Winner::delimiter)
                        .orElse(Delimiter.NONE))
                .hasToString(delimiter);
    }
}
