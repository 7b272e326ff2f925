package io.millrace.format;

import java.io.Serializable;
import java.util.List;

/**
 * Everything about the text of a result that is known before any file is read.
 *
 * @param input how the input spells quotes and numbers, which the result follows
 * @param fallback the delimiter where neither the user nor the input names one
 * @param where what every result row must satisfy
 * @param skipsBadRows whether to pass over a result row whose tested number is none, or to fail
 */
public record Writing(
        WriteOptions options, ReadOptions input, Delimiter fallback, List<Condition> where, boolean skipsBadRows)
        implements Serializable {

    /** The dialect of the fields that are written, as opposed to rows that are copied. */
    public Dialect.Delimited dialect(Layout lead) {
        Delimiter chosen = options.delimiter() != null ? options.delimiter() : lead.delimiter();
        return (options.quoted() ? Quoting.ALWAYS : input.quoting()).with(chosen.isCharacter() ? chosen : fallback);
    }
}
