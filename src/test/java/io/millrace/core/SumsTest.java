package io.millrace.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SumsTest {
    @Property(seed = "1")
    void addsNumbersAndTheirSquaresExactly(@ForAll Random random, @ForAll boolean narrow) {
        List<BigDecimal> numbers = Stream.generate(() -> Samples.number(random))
                .filter(number -> !narrow || Decimals.of(number).isNarrow(0))
                .limit(random.nextInt(1, 60))
                .map(number -> narrow && random.nextInt(8) > 0
                        ? new BigDecimal(number.unscaledValue().abs())
                        : number)
                .toList();
        Sums sums = new Sums();
        sums.ensureCapacity(2);
        for (BigDecimal number : numbers) {
            sums.add(0, Decimals.of(number), 0);
            sums.addSquare(1, Decimals.of(number), 0);
        }

        assertThat(total(sums, 0)).isEqualByComparingTo(numbers.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
        assertThat(total(sums, 1))
                .isEqualByComparingTo(
                        numbers.stream().map(number -> number.pow(2)).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    @Example
    void carriesWhenBothWordsAreFull() {
        Decimals terms = new Decimals(2);
        Sums sums = new Sums();
        sums.ensureCapacity(1);
        terms.set(0, 1, 18);
        terms.set(1, Long.MIN_VALUE, 0);
        for (int step = 0; step < 1000; step++) {
            sums.add(0, terms, step % 100 == 0 ? 0 : 1);
        }

        assertThat(total(sums, 0))
                .isEqualByComparingTo(
                        terms.get(1).multiply(BigDecimal.valueOf(990)).add(new BigDecimal("1e-17")));
    }

    /** By way of the form in which totals travel. */
    private static BigDecimal total(Sums sums, int index) {
        Decimals total = new Decimals(2);
        ByteBuilder bytes = new ByteBuilder();
        sums.total(index, total, 0);
        total.write(0, bytes);
        total.read(1, new Slice().set(bytes));
        return total.get(1);
    }
}
