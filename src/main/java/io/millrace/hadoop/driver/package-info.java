/** Runs a MapReduce program's own driver, and takes the jobs that it submits to Flink. */
package io.millrace.hadoop.driver;
