/**
 * Follows files as they arrive, grow and rotate. A {@link io.millrace.source.watch.Look} compares the files with a
 * {@link io.millrace.source.watch.Ledger}, and the enumerator turns what it finds into a round of work.
 */
package io.millrace.source.watch;
