package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.core.EntrySink;
import io.millrace.core.Groups;
import io.millrace.core.MillraceException;
import io.millrace.core.NumberKeys;
import io.millrace.core.Slice;
import java.io.Serializable;

/**
 * How many of the best rows to keep. As a combiner it keeps the first values of each key, which begin with their rank as a
 * {@link NumberKeys number key} unless equal ranks get no special treatment.
 */
public record Limit(long count, Equals equalRanks) implements Combiner, Serializable {
    public static final Limit ALL = of(Long.MAX_VALUE);

    /** What becomes of rows that rank the same. */
    public enum Equals {
        /** Each counts towards the limit. */
        COUNT,
        /** Besides, every row that equals the last one kept is kept. */
        TIE,
        /** Only the first is kept. */
        COLLAPSE
    }

    public Limit {
        if (count < 0) {
            throw MillraceException.wrongCall("the number of rows to keep cannot be negative");
        }
    }

    public static Limit of(long count) {
        return new Limit(count, Equals.COUNT);
    }

    public Limit withTies() {
        return new Limit(count, Equals.TIE);
    }

    public Limit distinct() {
        return new Limit(count, Equals.COLLAPSE);
    }

    boolean keepsAll() {
        return count == Long.MAX_VALUE && equalRanks != Equals.COLLAPSE;
    }

    @Override
    public void combine(Entries entries, EntrySink out) {
        ByteBuilder lastRank = new ByteBuilder();
        Slice rest = new Slice();
        for (Groups groups = new Groups(entries); groups.nextKey(); ) {
            for (long kept = 0; groups.nextValue(); ) {
                Slice value = groups.value();
                boolean equal = equalRanks != Equals.COUNT && kept > 0 && value.startsWith(lastRank);
                if (equal && equalRanks == Equals.COLLAPSE) {
                    continue;
                }
                if (kept++ >= count && !equal) {
                    break;
                }
                if (equalRanks != Equals.COUNT) {
                    lastRank.clear()
                            .append(
                                    value.bytes(),
                                    value.start(),
                                    NumberKeys.skip(rest.set(value)).start());
                }
                out.add(groups.key(), value);
            }
        }
    }
}
