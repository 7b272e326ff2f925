package io.millrace.format;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;

/** A regular expression in RE2's syntax, which is searched for in time linear in the text. */
public final class Regex {
    private final Pattern pattern;

    public Regex(String expression, boolean ignoreCase) {
        try {
            pattern = Pattern.compile(expression, ignoreCase ? Pattern.CASE_INSENSITIVE : 0);
        } catch (PatternSyntaxException e) {
            throw MillraceException.wrongCall(
                    "'" + expression + "' is no regex in RE2's syntax: " + e.getDescription());
        }
    }

    public boolean isFoundIn(Slice text) {
        return pattern.matcher(text.toString()).find();
    }
}
