/** Runs a MapReduce job's tasks, of either API, inside Flink operators. */
package io.millrace.hadoop.task;
