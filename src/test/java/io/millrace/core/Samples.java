package io.millrace.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;

/**
 * Random values for tests of the byte-level code. Bytes are held as Latin-1 strings, one character each, so that the JDK's
 * string methods serve as the plain loops.
 */
public final class Samples {
    /** The bytes at which word-wide arithmetic might carry, borrow or misread a sign. */
    public static final String EDGES = "\0\1\2a\u007f\u0080\u0081þÿ";

    private Samples() {}

    public static String text(Random random, String alphabet, int longest) {
        return random.ints(random.nextInt(longest + 1), 0, alphabet.length())
                .mapToObj(index -> alphabet.substring(index, index + 1))
                .collect(joining());
    }

    /** The text amid other bytes, which nothing may heed. */
    public static Slice slice(Random random, String text, String surroundings) {
        String before = text(random, surroundings, 9);
        byte[] bytes = (before + text + text(random, surroundings, 9)).getBytes(ISO_8859_1);
        return Slice.copyOf(bytes).skip(before.length()).truncate(text.length());
    }

    public static Slice slice(String text) {
        return Slice.copyOf(text.getBytes(ISO_8859_1));
    }

    public static String string(Slice slice) {
        return new String(slice.toArray(), ISO_8859_1);
    }

    /** Favours the sizes at which a number stops fitting in a long, and equal numbers of unlike scales. */
    public static BigDecimal number(Random random) {
        BigInteger digits =
                switch (random.nextInt(4)) {
                    case 0 -> BigInteger.valueOf(random.nextInt(12));
                    case 1 -> BigInteger.TEN.pow(random.nextInt(22)).add(BigInteger.valueOf(random.nextInt(-1, 2)));
                    case 2 -> new BigInteger(random.nextInt(55, 66), random);
                    default -> new BigInteger(random.nextInt(130), random);
                };
        int scale =
                switch (random.nextInt(8)) {
                    case 0 -> random.nextInt(-1000, 1000);
                    case 1 -> random.nextInt(-70, 70);
                    case 2 -> random.nextInt(20);
                    case 3 -> random.nextInt(10, 35);
                    default -> random.nextInt(3);
                };
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), scale);
    }
}
