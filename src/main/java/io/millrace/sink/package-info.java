/** Writes results as parts in a hidden directory, and publishes them whole or not at all. */
package io.millrace.sink;
