/** Runs a job from Java: a {@link io.millrace.run.Request} says what to read and where to write. */
package io.millrace.run;
