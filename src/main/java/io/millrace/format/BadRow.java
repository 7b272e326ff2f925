package io.millrace.format;

import io.millrace.core.Text;

/**
 * A row that cannot be used.
 *
 * @param index where it starts in its block's array
 * @param skippable false if nothing after it can be trusted either
 */
public record BadRow(int index, Text text, Fault fault, boolean skippable) {}
