package io.millrace.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.core.Decimals;
import io.millrace.core.Samples;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** {@link NumberReader} and {@link Rounding} against the JDK's decimals. */
class NumbersTest {

    @Property(tries = 20_000, seed = "1")
    void readsWhatBigDecimalReadsAndNothingElse(@ForAll Random random) {
        StringBuilder text = new StringBuilder(
                Samples.text(random, "0", random.nextInt(50)) + Samples.text(random, "0123456789", 22));
        for (char extra : Samples.text(random, ".....-+ /:,\0°®¹", 2).toCharArray()) {
            text.insert(random.nextInt(text.length() + 1), extra);
        }
        text.insert(0, Samples.text(random, "--+ ", 1))
                .append(
                        random.nextInt(4) == 0
                                ? "eE".charAt(random.nextInt(2)) + Samples.text(random, "--+0129.e", 3)
                                : "");
        Slice field = Samples.slice(random, text.toString(), "-.19");
        Slices fields = new Slices().borrow(field.bytes(), 1);
        fields.set(0, field.start(), field.end());
        Decimals number = new Decimals(1);

        boolean read = new NumberReader(NumberStyle.DEFAULT).read(fields, 0, number) == 1 && !number.isMissing(0);
        assertThat(read ? Optional.of(number.get(0).stripTrailingZeros()) : Optional.empty())
                .as("'%s'", text)
                .isEqualTo(parse(text.toString().strip()));
    }

    private static Optional<BigDecimal> parse(String text) {
        try {
            return Optional.of(new BigDecimal(text).stripTrailingZeros());
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    @Property(seed = "2")
    void readsADecimalCommaWithOrWithoutGroups(@ForAll Random random, @ForAll boolean grouped) {
        BigDecimal number = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(6));
        String text = String.format(Locale.GERMANY, (grouped ? "%,." : "%.") + number.scale() + "f", number);

        assertThat(new NumberStyle(true, List.of()).parse(text).orElseThrow()).isEqualByComparingTo(number);
    }

    @Example
    void knowsItsLimits() {
        assertThat(List.of("9".repeat(1000), "1e1000", "1E-1000"))
                .allMatch(text -> NumberStyle.DEFAULT.parse(text).isPresent());
        assertThat(List.of("9".repeat(1001), "1e1001", "1e-99999999999", "0x10", "Infinity", "1_000", "١"))
                .allMatch(text -> NumberStyle.DEFAULT.parse(text).isEmpty());
        assertThat(List.of("1.5", "1.2345", "1234.567", "1,2,3"))
                .allMatch(text -> new NumberStyle(true, List.of()).parse(text).isEmpty());
        assertThat(new NumberStyle(false, List.of("-999")).parse(" -999")).isEmpty();
    }

    @Property(tries = 300, seed = "3")
    void roundsQuotientsAndRootsOnce(@ForAll Random random, @ForAll @IntRange(min = -1, max = 3) int decimals) {
        // It ends in 5, so it may well be a tie, and a nudge either way must decide it.
        BigDecimal tie =
                BigDecimal.valueOf(10 * random.nextLong(1L << random.nextInt(1, 58)) + 5, random.nextInt(-3, 6));
        BigDecimal value = tie.add(BigDecimal.valueOf(random.nextInt(-1, 2), 40));
        BigDecimal divisor = BigDecimal.valueOf(random.nextInt(1, 1000));
        MathContext digits = new MathContext(Math.max(15, value.precision() - value.scale()), RoundingMode.HALF_UP);
        BigDecimal expected = decimals < 0
                ? value.round(digits).stripTrailingZeros()
                : value.setScale(decimals, RoundingMode.HALF_UP);
        Rounding rounding = new Rounding(decimals);

        assertThat(rounding.quotient(value.multiply(divisor).negate(), divisor)).isEqualTo(expected.negate());
        assertThat(rounding.squareRootOfQuotient(value.pow(2).multiply(divisor), divisor))
                .isEqualTo(expected);
    }
}
