package io.millrace.source.watch;

import io.millrace.format.Layout;
import java.io.Serializable;
import java.util.List;

/**
 * All that a watch knows of one input's files. This is a stored format.
 *
 * @param lead the layout of the result's rows
 * @param leadIsFixed whether rows have been read for good under that layout
 * @param listings how many have been compared with it, which orders the files that have had one path
 */
record Ledger(List<KnownFile> known, List<WaitingFile> waiting, Layout lead, boolean leadIsFixed, long listings)
        implements Serializable {
    static final Ledger EMPTY = new Ledger(List.of(), List.of(), Layout.EMPTY, false, 0);
}
