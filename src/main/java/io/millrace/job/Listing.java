package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;

/** The value of an entry that lists one of a group's values: a tag, its key, how often it came, and that number's length. */
final class Listing {
    private Listing() {}

    static Slice of(Slice tagAndKey, long occurrences, ByteBuilder out) {
        out.clear().append(tagAndKey).appendVarying(occurrences);
        return out.append(out.length() - tagAndKey.length());
    }

    static int lengthOfTagAndKey(Slice listing) {
        return listing.length() - 1 - listing.byteAt(listing.length() - 1);
    }
}
