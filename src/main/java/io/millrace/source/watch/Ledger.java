package io.millrace.source.watch;

import java.io.Serializable;
import java.util.List;

/**
 * All that a watch knows of one input's files. This is a stored format.
 *
 * @param listings how many have been compared with it, which orders the files that have had one path
 */
record Ledger(List<KnownFile> known, List<WaitingFile> waiting, Lead lead, long listings) implements Serializable {
    static final Ledger EMPTY = new Ledger(List.of(), List.of(), Lead.NONE, 0);
}
