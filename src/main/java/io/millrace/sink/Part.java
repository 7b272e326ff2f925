package io.millrace.sink;

import io.millrace.storage.Location;
import java.io.Serializable;

/**
 * A finished file of result rows that is not published yet.
 *
 * @param rank parts in rising rank are the result in order
 */
public record Part(long rank, Location file, boolean hasHeader) implements Serializable {}
