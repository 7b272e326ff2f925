package io.millrace.source;

import org.apache.flink.api.connector.source.SourceEvent;

/** Tells the enumerator that a reader has emitted a round's end, so that any later barrier follows it. */
public record RoundClosed(long round) implements SourceEvent {}
