package io.millrace.source;

import io.millrace.format.Layout;
import io.millrace.format.Reading;
import java.io.Serializable;

/** A kind of file that holds rows. */
public interface Container extends Serializable {
    Container TEXT = TextContainer.INSTANCE;

    /** The layout that the blocks of this file will have. */
    Layout layoutOf(InputFile file, Reading reading);

    /** Whether it is worth giving several readers a range of the file each. */
    boolean isSplittable(InputFile file);

    /** The rows that start in a range of the file's bytes. The last range ends at {@link Long#MAX_VALUE}. */
    Piece piece(InputFile file, long start, long end);
}
