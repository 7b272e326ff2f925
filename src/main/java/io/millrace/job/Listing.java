package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;

/**
 * The value of an entry that lists some of a group's values: a tag, their keys, how often each came, and that number's
 * length. Texts are listed one at a time, so that equal ones meet. This is a stored format.
 */
final class Listing {
    private Listing() {}

    static Slice of(Slice tagAndKeys, long occurrences, ByteBuilder out) {
        out.clear().append(tagAndKeys).appendVarying(occurrences);
        return out.append(out.length() - tagAndKeys.length());
    }

    static boolean lists(Slice listing, Slice tagAndKeys) {
        return lengthOfTagAndKeys(listing) == tagAndKeys.length() && listing.startsWith(tagAndKeys);
    }

    static int lengthOfTagAndKeys(Slice listing) {
        return listing.length() - 1 - listing.byteAt(listing.length() - 1);
    }
}
