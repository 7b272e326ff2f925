package io.millrace.source.watch;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.source.InputFile;
import io.millrace.storage.FileInfo;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/**
 * A file that has been read from.
 *
 * @param file its latest name and facts, and the place that it was first seen under
 * @param firstStem the stem of its first name
 * @param since when it was last seen to change, or went, in milliseconds since the epoch
 */
record KnownFile(InputFile file, String firstStem, Progress progress, LastRow lastRow, Presence presence, long since)
        implements Serializable {
    /** The {@code since} of a file that has just been rotated, and is not expected to change again. */
    static final long LONG_AGO = 0;

    /** What has become of {@link Progress#unfinished}. */
    enum LastRow {
        UNTRIED,
        WAITING,
        COUNTED,
        /** Counted, although it is bad. */
        SETTLED;

        boolean counts() {
            return this == COUNTED || this == SETTLED;
        }
    }

    /** A listing can miss a file that is being renamed, so it takes two to show that one has gone. */
    enum Presence {
        PRESENT,
        MISSED,
        GONE
    }

    FileInfo info() {
        return file.info();
    }

    Text place() {
        return file.place();
    }

    List<String> stems() {
        return List.of(firstStem, Stems.of(info().location()));
    }

    /** Whether a file has the identity, the size and the time that this one had, under whatever name. */
    boolean isUnchangedIn(FileInfo other) {
        return other.identity().equals(info().identity())
                && other.size() == info().size()
                && other.modified() == info().modified();
    }

    /** Whether a file is this one or has its path. A new file often gets the inode of one that has just been deleted. */
    boolean mayBe(FileInfo other) {
        return isUnchangedIn(other)
                || (presence != Presence.GONE
                        && (other.location().equals(info().location())
                                || (other.identity().equals(info().identity())
                                        && other.size() > info().size()
                                        && !isYounger(other))));
    }

    /** A directory has changed since it was made, so it shows whether times of creation are real. */
    private boolean isYounger(FileInfo other) {
        try {
            return other.created() != info().created()
                    && other.location()
                            .parent()
                            .info()
                            .filter(parent -> parent.created() != parent.modified())
                            .isPresent();
        } catch (IOException e) {
            throw MillraceException.failure(file.name(), e);
        }
    }

    KnownFile foundAs(InputFile found, Progress further, long now) {
        boolean grew = further.seen().length() != progress.seen().length();
        boolean rotated = !found.info().location().equals(info().location());
        return new KnownFile(
                found.at(place()),
                firstStem,
                further,
                grew ? LastRow.UNTRIED : lastRow,
                Presence.PRESENT,
                rotated ? LONG_AGO : grew ? now : since);
    }

    KnownFile with(Progress newProgress, LastRow newLastRow) {
        return new KnownFile(file, firstStem, newProgress, newLastRow, presence, since);
    }

    KnownFile missed(long now) {
        return presence == Presence.PRESENT
                ? new KnownFile(file, firstStem, progress, lastRow, Presence.MISSED, since)
                : new KnownFile(
                        file, firstStem, progress, lastRow, Presence.GONE, presence == Presence.GONE ? since : now);
    }
}
