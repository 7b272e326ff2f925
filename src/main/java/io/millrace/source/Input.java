package io.millrace.source;

import io.millrace.format.Reading;
import java.io.Serializable;
import java.util.List;

/** The files of one of a job's tables, and how to read them. */
public record Input(List<Root> roots, Reading reading, Container container) implements Serializable {}
