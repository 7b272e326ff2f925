/**
 * Feeds a pipeline from streams of strings, in place of files.
 *
 * <pre>
 * strings → pack ─ parcels ───────────→ unpack → the pipeline
 *              └─ news → conduct ─ cues ─┘
 * </pre>
 *
 * Every task of a pipeline must see the same rounds, so one task, the conductor, decides when there is one.
 */
package io.millrace.pipeline.strings;
