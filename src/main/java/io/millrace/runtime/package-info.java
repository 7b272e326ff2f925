/**
 * Where a job runs: in this process, on a session cluster, or wherever {@code flink run} points. Start at {@link
 * io.millrace.runtime.Engine}.
 */
package io.millrace.runtime;
