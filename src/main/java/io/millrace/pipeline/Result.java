package io.millrace.pipeline;

import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Dialect;
import java.io.Serializable;

/** What the last step of a job emits in each round: blocks of result rows, and reports. */
public sealed interface Result {
    /** What a reader of result rows must know: the header with its line break, or nothing, and the dialect. */
    record Form(Text header, Dialect.Delimited dialect) implements Serializable {}

    /**
     * Whole rows, valid only during the call that hands them over.
     *
     * @param rank blocks of one rank come from one task in order, and rising ranks are the result in order
     */
    record Block(long rank, Form form, Slice rows) implements Result {}

    /**
     * One task's account of a round.
     *
     * @param publishes false in a round with nothing new, which no watermark ends
     */
    record Account(boolean publishes, Form form, Report report) implements Result, Serializable {}
}
