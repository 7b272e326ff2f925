package io.millrace.source.watch;

import java.io.Serializable;
import java.time.Duration;

/**
 * How files are watched.
 *
 * @param interval the time between looks
 * @param settle how long a file must be still before what waits in it is taken as it stands
 * @param appends whether a published row can never be taken back, so that none may count provisionally
 */
public record WatchRules(Duration interval, Duration settle, boolean appends, RowTrial trial) implements Serializable {
    boolean hasSettled(long since, long now) {
        return now - since >= settle.toMillis();
    }
}
