/** Files and directories, on this machine or on any of Flink's file systems, and their compression. */
package io.millrace.storage;
