package io.millrace.source;

import io.millrace.core.Slice;
import io.millrace.format.Layout;
import java.util.List;

/**
 * Whole rows of one file. The reader owns the bytes and reuses them once the block has been emitted, so a block never
 * leaves its chain of operators.
 *
 * @param offset where the rows start in the file's text
 * @param split the rank of its split; blocks of one split arrive in input order
 * @param leads the layout of each input's first file
 */
public record TextBlock(Slice rows, FileContext file, long offset, Standing standing, long split, List<Layout> leads)
        implements Arrival {}
