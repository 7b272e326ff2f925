package io.millrace.source;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.format.Layout;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Reads all of an input in the calling task, as every task does with the small side of a join. */
public final class WholeInput {
    private WholeInput() {}

    public static void read(int index, Input input, List<Layout> leads, Consumer<TextBlock> blocks) {
        ByteBuilder buffer = new ByteBuilder();
        for (InputFile file : Listing.ofFixed(index, input.roots())) {
            Piece piece = input.container().piece(file, 0, Long.MAX_VALUE);
            try (BlockReader reader = piece.open(input.reading(), Piece.FROM_START, new Bookmark())) {
                for (long offset = reader.position(); reader.read(buffer); offset = reader.position()) {
                    blocks.accept(new TextBlock(buffer, reader.file(), offset, Standing.FINAL, 0, leads));
                }
            } catch (IOException e) {
                throw MillraceException.failure(file.name(), e);
            }
        }
    }
}
