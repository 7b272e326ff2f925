package io.millrace.source.watch;

import io.millrace.core.Slice;
import io.millrace.format.Layout;
import io.millrace.source.FileContext;
import java.io.Serializable;

/** Tells whether the job would take an unfinished row, without counting it. */
@FunctionalInterface
public interface RowTrial extends Serializable {
    boolean accepts(FileContext file, Slice row, Layout lead);
}
