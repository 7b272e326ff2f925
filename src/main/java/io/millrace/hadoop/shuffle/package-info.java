/** Carries a MapReduce job's pairs from mappers to reducers, as entries of Millrace's sorter. */
package io.millrace.hadoop.shuffle;
