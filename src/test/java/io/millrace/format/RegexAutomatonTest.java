package io.millrace.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RegexAutomatonTest {
    @Property(seed = "7", tries = 1500)
    void agreesWithTheLibrary(
            @ForAll("expressions") String expression, @ForAll boolean ignoreCase, @ForAll("texts") List<String> texts) {
        Pattern library = Pattern.compile(expression, ignoreCase ? Pattern.CASE_INSENSITIVE : 0);
        Regex regex = new Regex(expression, ignoreCase);
        for (String text : texts) {
            assertThat(regex.isFoundIn(Text.of(text).slice()))
                    .as("/%s/ in '%s'", expression, text)
                    .isEqualTo(library.matcher(text).find());
        }
    }

    @Example
    void staysRightWithMoreStatesThanItRemembers() {
        String expression = "a[ab]{14}$";
        Regex regex = new Regex(expression, false);
        SplittableRandom random = new SplittableRandom(1);
        for (int count = 0; count < 500; count++) {
            String text =
                    random.ints(60, 'a', 'c').mapToObj(Character::toString).collect(Collectors.joining());
            assertThat(regex.isFoundIn(Text.of(text).slice())).isEqualTo(text.charAt(45) == 'a');
        }
    }

    @Example
    void anInvalidByteIsOneCharacter() {
        Slice text = Slice.copyOf(new byte[] {'a', (byte) 0xE9, 'b'});
        assertThat(new Regex("^a.b$", false).isFoundIn(text)).isTrue();
        assertThat(new Regex("é", false).isFoundIn(text)).isFalse();
    }

    @Provide
    Arbitrary<String> expressions() {
        Arbitrary<String> atoms = Arbitraries.of(
                "a",
                "B",
                "é",
                "😀",
                ".",
                "(?s:.)",
                "[^a]",
                "\\w",
                "\\pL",
                " ",
                "\\n",
                "^",
                "$",
                "(?m:^)",
                "(?m:$)",
                "\\b",
                "\\B",
                "",
                "[^\\x00-\\x{10FFFF}]");
        return Arbitraries.recursive(
                () -> atoms,
                inner -> Arbitraries.of("%s%s", "%s%s", "(%s|%s)", "(%s)*%s", "%s(%s)+", "(%s){2}%s", "(%s)?%s")
                        .flatMap(shape -> inner.list().ofSize(2).map(parts -> shape.formatted(parts.toArray()))),
                0,
                3);
    }

    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.of("a", "A", "b", "B", "é", "É", "😀", " ", "\n", "_")
                .list()
                .ofMaxSize(6)
                .map(characters -> String.join("", characters))
                .list()
                .ofSize(20);
    }
}
