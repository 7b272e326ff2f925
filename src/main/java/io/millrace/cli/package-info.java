/** The command line: one short class for each command, the options that they share, and what goes to the terminal. */
package io.millrace.cli;
