package io.millrace.format;

import io.millrace.core.Text;

/**
 * Where a block of rows comes from.
 *
 * @param place bytes that order as the files do
 * @param offset where the block starts in its file's text
 */
public record Origin(Text place, long offset) {}
