/** Bytes to rows and fields, and back: dialects, headers, numbers, logs and conditions. */
package io.millrace.format;
