/**
 * The operators that every job shares, in both modes, and the graph that joins them.
 *
 * <pre>
 * read → map, combine, sort → [remember] → range exchange → merge, reduce → write → commit
 * </pre>
 *
 * Work goes in rounds. A batch job is one round, and a watch has one for each publication. The end of a round travels
 * as a watermark, so Flink delivers it to a task only after the round's data from every task before it.
 */
package io.millrace.pipeline;
