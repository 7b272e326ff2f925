package io.millrace.source;

import java.io.IOException;
import java.io.InputStream;

/** A file's text as UTF-8. Offsets count its bytes, a byte-order mark among them. */
@FunctionalInterface
public interface TextSource {
    InputStream open(long offset) throws IOException;
}
