package io.millrace.format;

import io.millrace.core.Decimals;
import io.millrace.core.Text;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * How the input spells numbers.
 *
 * @param nullWords words that stand for a missing number, besides the usual ones
 */
public record NumberStyle(boolean decimalComma, List<String> nullWords) implements Serializable {
    public static final NumberStyle DEFAULT = new NumberStyle(false, List.of());

    /** Whether a text is empty, or a word that stands for a missing number. */
    public boolean isMissing(String text) {
        return new MissingWords(this).contains(Text.of(text).slice());
    }

    /** The number that a text spells, unless it is missing or none. */
    public Optional<BigDecimal> parse(String text) {
        Decimals number = new Decimals(1);
        boolean read = new NumberReader(this).read(Text.of(text).slice(), number, 0);
        return read && !number.isMissing(0) ? Optional.of(number.get(0)) : Optional.empty();
    }
}
