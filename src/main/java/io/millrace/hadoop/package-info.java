/** SequenceFiles, and what they share with running MapReduce programs. Only calls that need Hadoop come here. */
package io.millrace.hadoop;
