package io.millrace.source.watch;

import org.apache.flink.api.connector.source.SourceEvent;

/** Tells the enumerator that a reader has gone on after a checkpoint, which was therefore not a stop. */
record StillReading(long checkpoint) implements SourceEvent {}
