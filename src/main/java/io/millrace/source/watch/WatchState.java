package io.millrace.source.watch;

import io.millrace.source.PieceSplit;
import java.io.Serializable;
import java.util.List;

/**
 * The enumerator's checkpoint. This is a stored format.
 *
 * @param purpose see {@link WatchSource}
 * @param pending the splits that no reader has yet
 * @param dirty whether the result may lag behind what has been handed out
 */
record WatchState(String purpose, List<Ledger> ledgers, List<PieceSplit> pending, long nextRank, boolean dirty)
        implements Serializable {}
