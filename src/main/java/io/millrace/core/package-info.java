/** Byte slices, exact decimals, ordered keys, the hash table and the sorter. Plain Java; the bit tricks live here. */
package io.millrace.core;
