package io.millrace.format;

import io.millrace.core.MillraceException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test of one column, such as {@code status>=400}. */
public record Condition(Column column, Operator operator, String value) implements Serializable {
    private static final Pattern SYNTAX =
            Pattern.compile("\\s*+((?:\"[^\"]*+\")++\\s*+|[^<>=~]+?)(!=|<=|>=|!~|==?|<|>|~)(.*)", Pattern.DOTALL);
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1", Pattern.DOTALL);

    /** The orderings compare numbers if the value is one, and text otherwise. */
    public enum Operator {
        EQUAL("="),
        NOT_EQUAL("!="),
        LESS("<"),
        AT_MOST("<="),
        GREATER(">"),
        AT_LEAST(">="),
        MATCHES("~"),
        DOES_NOT_MATCH("!~");

        private final String symbol;

        Operator(String symbol) {
            this.symbol = symbol;
        }
    }

    /** Reads {@code COL OP VALUE}. Blanks around the value are dropped, and then one pair of quotes. */
    public static Condition parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            throw MillraceException.wrongCall(
                    "'" + text + "' is no condition: write COL OP VALUE, where OP is one of = != < <= > >= ~ !~");
        }
        String symbol = parts.group(2).replace("==", "=");
        Operator operator = Arrays.stream(Operator.values())
                .filter(candidate -> candidate.symbol.equals(symbol))
                .findFirst()
                .orElseThrow();
        String value = parts.group(3).strip();
        Matcher quoted = QUOTED.matcher(value);
        return new Condition(
                Column.parse(parts.group(1).strip()), operator, quoted.matches() ? quoted.group(2) : value);
    }
}
