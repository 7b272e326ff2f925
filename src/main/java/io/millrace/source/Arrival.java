package io.millrace.source;

/** What the source emits: blocks of rows, and after each round of them its end. */
public sealed interface Arrival permits TextBlock, RoundEnd {}
