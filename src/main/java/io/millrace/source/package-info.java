/** Lists, splits and decodes files, and hands them to Flink as blocks of whole rows. */
package io.millrace.source;
