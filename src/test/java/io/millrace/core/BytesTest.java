package io.millrace.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BytesTest {
    @Property(seed = "1")
    void marksTheBytesBelowALimit(@ForAll Random random, @ForAll @IntRange(min = 1, max = 128) int limit) {
        String text = Samples.text(random, Samples.EDGES + (char) limit + (char) (limit - 1), 16) + "aaaaaaaa";
        long word = Bytes.word(Samples.slice(text).bytes(), 0);

        assertThat(Bytes.pack(Bytes.below(word, limit))).isEqualTo(marks(text, value -> value < limit));
        assertThat(Bytes.pack(Bytes.zeros(word))).isEqualTo(marks(text, value -> value == 0));
    }

    private static long marks(String text, IntPredicate test) {
        return IntStream.range(0, Long.BYTES)
                .filter(at -> test.test(text.charAt(at)))
                .map(at -> 1 << at)
                .sum();
    }

    @Property(seed = "2")
    void findsTheFirstOfSomeBytes(@ForAll Random random) {
        String text = Samples.text(random, Samples.EDGES + "a".repeat(20), 40);
        Slice slice = Samples.slice(random, text, Samples.EDGES);
        int start = slice.start();
        int wanted = Samples.EDGES.charAt(random.nextInt(Samples.EDGES.length()));

        assertThat(Bytes.indexOf(slice.bytes(), start, slice.end(), wanted) - start)
                .isEqualTo(first(text, value -> value == wanted));
        assertThat(Bytes.indexOfEither(slice.bytes(), start, slice.end(), wanted, 1) - start)
                .isEqualTo(first(text, value -> value == wanted || value == 1));
        assertThat(Bytes.indexOfNonAscii(slice.bytes(), start, slice.end()) - start)
                .isEqualTo(first(text, value -> value > 0x7F));
    }

    @Property(seed = "6")
    void findsAndCountsAByteInALongText(@ForAll Random random) {
        String text = Samples.text(random, "a".repeat(random.nextBoolean() ? 0 : 3000) + "ÿ", 8000);
        Slice slice = Samples.slice(random, text, "aÿ");

        assertThat(Bytes.indexOfRare(slice.bytes(), slice.start(), slice.end(), 'ÿ') - slice.start())
                .isEqualTo(first(text, value -> value == 'ÿ'));
        assertThat(Bytes.count(slice.bytes(), slice.start(), slice.end(), 'ÿ'))
                .isEqualTo(text.chars().filter(value -> value == 'ÿ').count());
    }

    @Property(seed = "7")
    void listsThePlacesOfMarks(@ForAll Random random) {
        long[] groups = random.longs(Marks.WINDOW / 8, 0, 256).toArray();
        Marks marks = new Marks((bytes, from, count, out) -> System.arraycopy(groups, 0, out, 0, count));
        int length = marks.mark(new byte[0], 100, 100 + random.nextInt(Marks.WINDOW + 1));

        int count = marks.listAll();

        assertThat(Arrays.copyOf(marks.places(), count))
                .isEqualTo(IntStream.range(0, length)
                        .filter(at -> ((groups[at / 8] >>> (at % 8)) & 1) != 0)
                        .map(at -> 100 + at)
                        .toArray());
    }

    private static int first(String text, IntPredicate test) {
        return (int) text.chars().takeWhile(test.negate()).count();
    }

    @Property(seed = "3")
    void comparesAsUnsignedBytes(@ForAll Random random) {
        String shared = Samples.text(random, Samples.EDGES, 20);
        String left = shared + Samples.text(random, Samples.EDGES, 2);
        String right = shared + Samples.text(random, Samples.EDGES, 2);
        Slice one = Samples.slice(random, left, Samples.EDGES);
        Slice other = Samples.slice(random, right, Samples.EDGES);

        assertThat(Integer.signum(one.compareBytes(other))).isEqualTo(Integer.signum(left.compareTo(right)));
        assertThat(one.hasSameBytes(other)).isEqualTo(left.equals(right));
        assertThat(one.startsWith(other)).isEqualTo(left.startsWith(right));
        assertThat(Long.compareUnsigned(one.prefix(), other.prefix())).isIn(0, Integer.signum(left.compareTo(right)));
    }

    @Property(seed = "4")
    void findsASubstring(@ForAll Random random) {
        String text = Samples.text(random, "aÿ", 40);
        String wanted = Samples.text(random, "aÿ", 10);

        assertThat(Samples.slice(random, text, "aÿ").contains(Samples.slice(random, wanted, "aÿ")))
                .isEqualTo(text.contains(wanted));
    }

    @Property(seed = "5")
    void readsBackTheNumbersThatWereAppended(@ForAll long value) {
        long magnitude = value & Long.MAX_VALUE;
        ByteBuilder bytes =
                new ByteBuilder().appendVarying(value).appendBigEndian(value, 5).appendDigits(magnitude);
        Slice unread = new Slice().set(bytes);

        assertThat(unread.takeVarying()).isEqualTo(value);
        assertThat(unread.takeBigEndian(5)).isEqualTo(value & 0xFF_FFFF_FFFFL);
        assertThat(unread).hasToString(Long.toString(magnitude));
    }
}
