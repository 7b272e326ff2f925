package io.millrace.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Encoded keys order as their values do, whatever follows them, and can be read back or passed over. */
class KeysTest {
    @Property(tries = 5000, seed = "1")
    void numbers(@ForAll Random random, @ForAll boolean descending) {
        BigDecimal left = Samples.number(random);
        BigDecimal right =
                switch (random.nextInt(3)) {
                    case 0 -> left.setScale(left.scale() + random.nextInt(20), RoundingMode.UNNECESSARY);
                    case 1 -> left.add(left.ulp().movePointLeft(random.nextInt(20)));
                    default -> Samples.number(random);
                };
        String leftKey = key(Decimals.of(left), descending);

        assertOrder(leftKey, key(Decimals.of(right), descending), left.compareTo(right), descending);
        assertThat(leftKey).isLessThan(key(new Decimals(1), descending));
        assertThat(NumberKeys.skip(Samples.slice(leftKey + "rest"))).hasToString("rest");
        assertThat(NumberKeys.take(Samples.slice(leftKey))).isEqualByComparingTo(descending ? left.negate() : left);
        assertThat(Integer.signum(Decimals.of(left).compare(0, Decimals.of(right), 0)))
                .isEqualTo(left.compareTo(right));
    }

    @Property(seed = "2")
    void texts(@ForAll Random random, @ForAll boolean descending) {
        String shared = Samples.text(random, Samples.EDGES, 20);
        String left = shared + Samples.text(random, Samples.EDGES, 2);
        String right = shared + Samples.text(random, Samples.EDGES, 2);

        assertOrder(key(left, descending), key(right, descending), left.compareTo(right), descending);
        assertThat(TextKeys.skip(Samples.slice(key(left, descending) + "rest"), descending))
                .hasToString("rest");
        assertThat(Samples.string(TextKeys.take(Samples.slice(key(left, false)), new ByteBuilder())))
                .isEqualTo(left);
    }

    private static String key(Decimals number, boolean descending) {
        ByteBuilder key = new ByteBuilder();
        NumberKeys.append(number, 0, descending, key);
        return Samples.string(key);
    }

    private static String key(String text, boolean descending) {
        return Samples.string(TextKeys.append(Samples.slice(text), descending, new ByteBuilder()));
    }

    private static void assertOrder(String leftKey, String rightKey, int order, boolean descending) {
        if (order == 0) {
            assertThat(leftKey).isEqualTo(rightKey);
        } else if ((order < 0) != descending) {
            assertThat(leftKey + "ÿÿ").isLessThan(rightKey);
        } else {
            assertThat(rightKey + "ÿÿ").isLessThan(leftKey);
        }
    }
}
