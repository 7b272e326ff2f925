package io.millrace.format;

import io.millrace.core.Decimals;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Condition}, ready to run. */
final class FieldCheck {
    private final Condition condition;
    private final Slice text;
    private final Decimals number = new Decimals(1);
    private final boolean numeric;
    private final @Nullable Regex regex;

    private FieldCheck(Condition condition, NumberStyle style) {
        this.condition = condition;
        text = Text.of(condition.value()).slice();
        regex = switch (condition.operator()) {
            case MATCHES, DOES_NOT_MATCH -> new Regex(condition.value(), false);
            default -> null;
        };
        numeric = switch (condition.operator()) {
            case LESS, AT_MOST, GREATER, AT_LEAST -> isNumber(style.decimalComma()) || isNumber(false);
            default -> false;
        };
    }

    /** Tests of text come first, so that a row they turn away is never a bad row, in whatever order they were given. */
    static List<FieldCheck> of(List<Condition> conditions, NumberStyle style) {
        return conditions.stream()
                .map(condition -> new FieldCheck(condition, style))
                .sorted(Comparator.comparing(FieldCheck::isNumeric))
                .toList();
    }

    private boolean isNumber(boolean decimalComma) {
        return new NumberReader(new NumberStyle(decimalComma, List.of())).read(text, number, 0) && !number.isMissing(0);
    }

    Column column() {
        return condition.column();
    }

    boolean isNumeric() {
        return numeric;
    }

    boolean accepts(Decimals numbers, int index) {
        return !numbers.isMissing(index) && accepts(numbers.compare(index, number, 0));
    }

    boolean accepts(Slice field) {
        return accepts(regex == null ? field.compareBytes(text) : regex.isFoundIn(field) ? 0 : 1);
    }

    private boolean accepts(int comparison) {
        return switch (condition.operator()) {
            case EQUAL, MATCHES -> comparison == 0;
            case NOT_EQUAL, DOES_NOT_MATCH -> comparison != 0;
            case LESS -> comparison < 0;
            case AT_MOST -> comparison <= 0;
            case GREATER -> comparison > 0;
            case AT_LEAST -> comparison >= 0;
        };
    }
}
