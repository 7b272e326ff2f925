package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import io.millrace.format.Delimiter;
import io.millrace.format.Dialect;
import io.millrace.format.Messages;
import io.millrace.format.NumberStyle;
import io.millrace.format.Table;
import io.millrace.format.WriteOptions;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a caller's objects of result rows: a record, whose components take the fields in order, or a string for each
 * line.
 */
record RowType<T>(Class<T> type, NumberStyle numbers) implements Serializable {
    private static final Map<Class<?>, Function<BigDecimal, Object>> NUMBERS = Map.of(
            BigDecimal.class, number -> number,
            long.class, BigDecimal::longValueExact,
            Long.class, BigDecimal::longValueExact,
            int.class, BigDecimal::intValueExact,
            Integer.class, BigDecimal::intValueExact,
            double.class, BigDecimal::doubleValue,
            Double.class, BigDecimal::doubleValue);

    RowType {
        if (type != String.class && !(type.isRecord() && componentsOf(type).allMatch(RowType::isField))) {
            throw MillraceException.wrongCall(type.getSimpleName()
                    + " cannot hold a result: give String, or a record of String, long, int, double and BigDecimal");
        }
    }

    private static Stream<Class<?>> componentsOf(Class<?> record) {
        return Stream.of(record.getRecordComponents()).map(RecordComponent::getType);
    }

    private static boolean isField(Class<?> component) {
        return component == String.class || NUMBERS.containsKey(component);
    }

    /** How the result must be written for {@link #newReader}. Only quoted CSV can hold any field. */
    WriteOptions writing(WriteOptions wanted) {
        return type == String.class
                ? new WriteOptions(wanted.delimiter(), wanted.select(), false)
                : new WriteOptions(Delimiter.COMMA, wanted.select(), false, true);
    }

    /** Returns what takes blocks of whole rows. */
    Consumer<Slice> newReader(Consumer<T> out) {
        if (type == String.class) {
            return rows -> rows.toString().lines().map(type::cast).forEach(out);
        }
        Table table = new Dialect.Delimited(Delimiter.COMMA, true).newTable();
        Class<?>[] components = componentsOf(type).toArray(Class<?>[]::new);
        Constructor<T> constructor = constructorOf(components);
        return rows -> {
            for (int at = rows.start(); at < rows.end(); ) {
                at = table.split(rows.bytes(), at, rows.end());
                for (int row = 0; row < table.size(); row++) {
                    out.accept(construct(constructor, components, table, row));
                }
            }
        };
    }

    private Constructor<T> constructorOf(Class<?>[] components) {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor(components);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("every record has its canonical constructor", e);
        }
    }

    private T construct(Constructor<T> constructor, Class<?>[] components, Table table, int row) {
        if (table.width(row) > components.length) {
            throw misfit(table, row, "it has " + table.width(row) + " fields");
        }
        @Nullable Object[] values = new Object[components.length];
        for (int index = 0; index < values.length; index++) {
            try {
                values[index] = convert(table.field(row, index).toString(), components[index]);
            } catch (ArithmeticException e) {
                throw misfit(table, row, "field " + (index + 1) + " is no " + components[index].getSimpleName());
            }
        }
        try {
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            throw misfit(table, row, String.valueOf(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A missing number is null. */
    private @Nullable Object convert(String field, Class<?> component) {
        Function<BigDecimal, Object> narrowing = NUMBERS.get(component);
        if (narrowing == null) {
            return field;
        }
        BigDecimal number = numbers.parse(field).orElse(null);
        if (number == null && (component.isPrimitive() || !numbers.isMissing(field))) {
            throw new ArithmeticException();
        }
        return number == null ? null : narrowing.apply(number);
    }

    private MillraceException misfit(Table table, int row, String cause) {
        return MillraceException.failure("the result row \"" + Messages.excerpt(table.row(row)) + "\" does not fit "
                + type.getSimpleName() + ": " + cause);
    }
}
