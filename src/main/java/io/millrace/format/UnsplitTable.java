package io.millrace.format;

/** Hands on any stretch of text as one row, for jobs to which lines mean nothing. */
final class UnsplitTable extends Table {
    @Override
    public int split(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        size = 1;
        rowStarts[0] = from;
        rowEnds[0] = to;
        return to;
    }
}
