package io.millrace.core;

import java.math.BigDecimal;

/** An array of exact running sums. Each is a scaled {@code long}, which carries into a wide total when it is full. */
public final class Sums {
    private final Decimals running = new Decimals(0);
    private final Decimals carried = new Decimals(0);

    public void ensureCapacity(int capacity) {
        running.ensureCapacity(capacity);
        carried.ensureCapacity(capacity);
    }

    /** Empties the first sums. */
    public void clear(int count) {
        running.clear(count);
        carried.clear(count);
    }

    /** Adds a value that is not missing. */
    public void add(int index, Decimals values, int valueIndex) {
        if (values.isNarrow(valueIndex)) {
            add(index, values.unscaled(valueIndex), values.scale(valueIndex));
        } else {
            carry(index, values.get(valueIndex));
        }
    }

    /** Adds the square of a value that is not missing. */
    public void addSquare(int index, Decimals values, int valueIndex) {
        long unscaled = values.unscaled(valueIndex);
        int scale = 2 * values.scale(valueIndex);
        if (values.isNarrow(valueIndex) && scale <= Powers.LARGEST && Powers.productFits(unscaled, unscaled)) {
            add(index, unscaled * unscaled, scale);
        } else {
            carry(index, values.get(valueIndex).pow(2));
        }
    }

    private void add(int index, long unscaled, int scale) {
        int ownScale = running.scale(index);
        if (scale == ownScale && tryAdd(index, unscaled)) {
            return;
        }
        if (scale < ownScale) {
            long factor = Powers.ofTen(ownScale - scale);
            if (Powers.productFits(unscaled, factor) && tryAdd(index, unscaled * factor)) {
                return;
            }
        }
        restart(index, unscaled, scale);
    }

    private boolean tryAdd(int index, long term) {
        long before = running.unscaled(index);
        long after = before + term;
        boolean fits = ((before ^ after) & (term ^ after)) >= 0;
        if (fits) {
            running.setUnscaled(index, after);
        }
        return fits;
    }

    private void restart(int index, long unscaled, int scale) {
        if (!running.isMissing(index)) {
            carry(index, running.get(index));
        }
        running.set(index, unscaled, scale);
    }

    private void carry(int index, BigDecimal value) {
        carried.set(index, carried.isMissing(index) ? value : carried.get(index).add(value));
    }

    /** Sets {@code into} to a sum, which is missing if nothing was added. */
    public void total(int index, Decimals into, int intoIndex) {
        if (carried.isMissing(index)) {
            into.set(intoIndex, running, index);
        } else if (running.isMissing(index)) {
            into.set(intoIndex, carried, index);
        } else {
            into.set(intoIndex, carried.get(index).add(running.get(index)));
        }
    }
}
