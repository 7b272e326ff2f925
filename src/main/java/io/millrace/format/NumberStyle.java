package io.millrace.format;

import java.io.Serializable;
import java.util.List;

/**
 * How the input spells numbers.
 *
 * @param nullWords words that stand for a missing number, besides the usual ones
 */
public record NumberStyle(boolean decimalComma, List<String> nullWords) implements Serializable {
    public static final NumberStyle DEFAULT = new NumberStyle(false, List.of());
}
