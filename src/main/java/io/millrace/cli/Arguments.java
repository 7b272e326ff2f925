package io.millrace.cli;

import io.millrace.core.MillraceException;
import io.millrace.format.Rounding;
import io.millrace.job.Limit;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Checks and conversions that the options of several commands share. */
final class Arguments {
    private Arguments() {}

    static void require(boolean condition, String complaint) {
        if (!condition) {
            throw MillraceException.wrongCall(complaint);
        }
    }

    static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw MillraceException.wrongCall("'" + name + "' is no character set such as UTF-16, windows-1252 or GBK");
        }
    }

    static Rounding rounding(@Nullable Integer decimals) {
        return decimals == null ? Rounding.DEFAULT : Rounding.toDecimals(decimals);
    }

    /** Reads a number of rows, or {@code all}. */
    static Limit limit(String option, String count, boolean ties) {
        if (count.equalsIgnoreCase("all")) {
            return Limit.ALL;
        }
        require(count.matches("[0-9]{1,18}"), option + " takes a number of rows or 'all', not '" + count + "'");
        return new Limit(Long.parseLong(count), ties ? Limit.Equals.TIE : Limit.Equals.COUNT);
    }
}
