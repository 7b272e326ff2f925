package io.millrace.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Samples;
import io.millrace.core.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** {@link Lines}, {@link WordScanner} and {@link Utf8} against the JDK's strings. */
class TextTest {
    private static final String AROUND_WORDS = " \t\n\r\f\b\u000b\u000e@AZ[`az{\u0089 ÿ\0";

    @Property(seed = "1")
    void findsAndCountsLines(@ForAll Random random) {
        String text = Samples.text(random, "\r\n\u008a\u008daa", 60);
        Slice slice = Samples.slice(random, text, "\r\n");
        List<String> lines = new ArrayList<>();
        for (int at = slice.start(); at < slice.end(); at = Lines.next(slice.bytes(), at, slice.end())) {
            lines.add(new String(slice.bytes(), at, Lines.endOfText(slice.bytes(), at, slice.end()) - at, ISO_8859_1));
        }

        assertThat(lines).isEqualTo(text.lines().toList());
        assertThat((long) Lines.count(slice.bytes(), slice.start(), slice.end()))
                .isEqualTo((text + "a").lines().count() - 1);
    }

    @Property(tries = 400, seed = "2")
    void findsWords(@ForAll Random random, @ForAll WordRule rule) {
        String text = Samples.text(random, AROUND_WORDS + "w".repeat(1 << random.nextInt(11)), 1 << random.nextInt(15));
        Slice slice = Samples.slice(random, text, "w ");
        List<MatchResult> expected = Pattern.compile(
                        rule == WordRule.LETTERS ? "[A-Za-z\\x80-\\xff]+" : "[^ \t\r\n\f]+")
                .matcher(text)
                .results()
                .toList();
        List<String> words = new ArrayList<>();
        WordScanner scanner = new WordScanner(
                rule,
                batch ->
                        IntStream.range(0, batch.size()).forEach(index -> words.add(Samples.string(batch.get(index)))));
        scanner.scan(slice);
        scanner.flush();

        assertThat(words).isEqualTo(expected.stream().map(MatchResult::group).toList());
        int limit = random.nextInt(1, 200);
        assertThat(scanner.indexOfWordLongerThan(limit, slice))
                .isEqualTo(expected.stream()
                        .filter(word -> word.group().length() > limit)
                        .mapToInt(MatchResult::start)
                        .findFirst()
                        .orElse(-1));
    }

    @Property(tries = 10_000, seed = "3")
    void decodesJustWhatTheJdkDecodes(@ForAll Random random) {
        String text = Samples.text(random, "\u007fÀÁÂßàáíïðôõÿ", 1)
                + Samples.text(random, "\u0080\u008f\u0090\u009f\u00a0»a", 3) + "a";
        Slice slice = Samples.slice(random, text.substring(0, Math.max(1, text.length() - 1)), "\u0080");
        int first = slice.toString().codePointAt(0);

        assertThat(Utf8.decode(slice.bytes(), slice.start(), slice.end()))
                .isEqualTo(first == 0xFFFD ? Utf8.INVALID : first);
    }

    @Property(seed = "4")
    void lowersCaseAndLeavesInvalidBytes(@ForAll Random random, @ForAll boolean ascii) {
        String text = Samples.text(random, ascii ? "@AZ[`az{" : "@AZ[ÉİΣЖẞȺ\u212a ", 30);
        String invalid = ascii ? "" : Samples.text(random, "ÿÃ", 1);
        Slice lowered =
                Utf8.lowerCase(Samples.slice(random, bytesOf(text) + invalid + "Q", "\u0089"), new ByteBuilder());

        assertThat(Samples.string(lowered))
                .isEqualTo(
                        invalid.isEmpty()
                                ? bytesOf((text + "Q").toLowerCase(Locale.ROOT))
                                : bytesOf(text.toLowerCase(Locale.ROOT)) + invalid + "q");
    }

    private static String bytesOf(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
