package io.millrace.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Made-up words, the common ones shorter, as in a natural language. */
final class Vocabulary {
    private final byte[][] words;
    private final double logarithmOfSize;

    Vocabulary(int size, String alphabet) {
        words = new byte[size][];
        logarithmOfSize = StrictMath.log(size + 1.0);
        Arrays.setAll(words, rank -> spell(rank, alphabet).getBytes(UTF_8));
    }

    byte[] uniform(SplittableRandom random) {
        return words[random.nextInt(words.length)];
    }

    /** Draws by Zipf's law, in its continuous form: the logarithm of the rank is uniform. */
    byte[] zipf(SplittableRandom random) {
        return words[(int) StrictMath.exp(random.nextDouble(logarithmOfSize)) - 1];
    }

    /** Random letters, then the rank in letters, which keeps nearly all words apart. */
    private static String spell(int rank, String alphabet) {
        var random = new SplittableRandom(rank);
        var word = new StringBuilder();
        for (int count = random.nextInt(1, 7); count > 0; count--) {
            word.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        for (int rest = rank; rest > 0; rest /= alphabet.length()) {
            word.append(alphabet.charAt(rest % alphabet.length()));
        }
        return word.toString();
    }
}
