package io.millrace.format;

/**
 * What is wrong with a row.
 *
 * @param advice the option that would help, or nothing
 */
public record Fault(String cause, String advice) {}
