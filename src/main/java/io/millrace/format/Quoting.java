package io.millrace.format;

/** Whether RFC 4180's quoting applies. */
public enum Quoting {
    /** To every delimiter but tab and blanks. */
    BY_DELIMITER,
    ALWAYS,
    NEVER;

    Dialect.Delimited with(Delimiter delimiter) {
        return new Dialect.Delimited(delimiter, this == BY_DELIMITER ? delimiter.isQuotedByDefault() : this == ALWAYS);
    }
}
