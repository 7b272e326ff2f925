package io.millrace.core;

import java.util.function.Consumer;

/** Packs entries that arrive in order into the blocks of a run. No entry spans two blocks. */
public final class RunWriter implements EntrySink {
    static final int BLOCK_SIZE = 32 << 10;

    private final ByteBuilder block = new ByteBuilder();
    private final Consumer<Slice> blocks;

    /** The consumer copies each block that it keeps. */
    public RunWriter(Consumer<Slice> blocks) {
        this.blocks = blocks;
    }

    @Override
    public void add(Slice key, Slice value) {
        EntryCodec.append(key, value, block);
        if (block.length() >= BLOCK_SIZE) {
            flush();
        }
    }

    public void flush() {
        if (!block.isEmpty()) {
            blocks.accept(block);
            block.clear();
        }
    }
}
