/** The jobs, one public type each, and the few tools that they share. Nothing here touches a Flink class. */
package io.millrace.job;
