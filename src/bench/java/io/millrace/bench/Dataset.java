package io.millrace.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * A recipe for seeded rows: the same bytes on every machine, and a smaller input is the start of a
 * larger one.
 *
 * @param name the name under which commands find it
 * @param packing a script that turns the file {@code rows} into the file or directory {@code out}
 */
record Dataset(String name, Rows rows, String packing) {
    private static final int ROWS_PER_CHUNK = 4096;
    private static final int CHUNKS_AT_ONCE = 64;

    /** Writes the row with the given number, from 0, without its final line feed. */
    interface Rows {
        void write(Text text, SplittableRandom random, long row);
    }

    Dataset(String name, Rows rows) {
        this(name, rows, "mv rows out");
    }

    Dataset packed(String packedName, String script) {
        return new Dataset(packedName, rows, script);
    }

    /** The same rows as a directory of equal files, named {@code 00000} upward. */
    Dataset split(String directory, int files) {
        return packed(directory, "mkdir out && split -d -a 5 -n l/" + files + " rows out/");
    }

    Input gigabytes(double gigabytes) {
        return new Input(this, Math.round(gigabytes * 1e9), Long.MAX_VALUE);
    }

    Input first(long rowCount) {
        return new Input(this, Long.MAX_VALUE, rowCount);
    }

    /** Writes whole chunks, made on all cores, until either limit is reached. */
    void write(OutputStream out, long byteLimit, long rowLimit) throws IOException {
        long written = 0;
        for (long next = 0; ; next += CHUNKS_AT_ONCE) {
            LongStream numbers = LongStream.range(next, next + CHUNKS_AT_ONCE).parallel();
            for (byte[] chunk :
                    numbers.mapToObj(number -> chunk(number, rowLimit)).toList()) {
                if (written >= byteLimit || chunk.length == 0) {
                    return;
                }
                out.write(chunk);
                written += chunk.length;
            }
        }
    }

    private byte[] chunk(long number, long rowLimit) {
        var text = new Text();
        var random = new SplittableRandom(Text.scatter(number));
        long end = Math.min((number + 1) * ROWS_PER_CHUNK, rowLimit);
        for (long row = number * ROWS_PER_CHUNK; row < end; row++) {
            rows.write(text, random, row);
            text.add('\n');
        }
        return text.toBytes();
    }
}
