package io.millrace.pipeline;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.core.Slice;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Holds blocks in managed memory while that lasts, and the rest in a file. The file loses its name as soon as it is open,
 * so not even a killed process leaves it behind.
 */
final class Spool implements AutoCloseable {
    private final Resources resources;
    private final PagePool pool;
    private final int pageSize;
    private final long memorySize;
    private final List<MemorySegment> pages = new ArrayList<>();
    private int pagesReleased;
    private @Nullable FileChannel file;
    private long size;

    /** Where a block is. It lies either in memory or in the file. */
    record Extent(long position, int length) {}

    Spool(Resources resources) {
        this.resources = resources;
        pool = PagePool.of(resources.memoryManager());
        pageSize = resources.memoryManager().getPageSize();
        memorySize = (long) resources.pages() * pageSize;
    }

    Extent append(Slice block) {
        boolean fits = size + block.length() <= memorySize;
        Extent extent = new Extent(fits ? size : Math.max(size, memorySize), block.length());
        if (fits) {
            copy(extent, block.bytes(), block.start(), true);
        } else {
            spill(block, extent.position() - memorySize);
        }
        size = extent.position() + extent.length();
        return extent;
    }

    /** Replaces the buffer's content with a block. */
    Slice read(Extent extent, ByteBuilder buffer) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        byte[] bytes = buffer.clear().reserve(extent.length());
        if (file != null && extent.position() >= memorySize) {
            readBack(file, ByteBuffer.wrap(bytes, 0, extent.length()), extent.position() - memorySize);
        } else {
            copy(extent, bytes, 0, false);
        }
        return buffer.extend(extent.length());
    }

    /** Gives back the memory of the blocks before this one, which will not be read again. */
    void releaseBefore(Extent extent) {
        releasePages((int) Math.min(extent.position() / pageSize, pages.size()));
    }

    private void releasePages(int count) {
        if (count > pagesReleased) {
            pool.giveBack(pages.subList(pagesReleased, count), resources.memoryManager());
            pagesReleased = count;
        }
    }

    private void copy(Extent extent, byte[] bytes, int start, boolean intoPages) {
        for (int done = 0; done < extent.length(); ) {
            long position = extent.position() + done;
            int offset = (int) (position % pageSize);
            int count = Math.min(extent.length() - done, pageSize - offset);
            MemorySegment page = page((int) (position / pageSize));
            if (intoPages) {
                page.put(offset, bytes, start + done, count);
            } else {
                page.get(offset, bytes, start + done, count);
            }
            done += count;
        }
    }

    private MemorySegment page(int index) {
        if (index == pages.size()) {
            pages.add(pool.take(resources.memoryManager()));
        }
        return pages.get(index);
    }

    private void spill(Slice block, long position) {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile(resources.spillDirectory(), "spill", ""), READ, WRITE, DELETE_ON_CLOSE);
            }
            ByteBuffer source = ByteBuffer.wrap(block.bytes(), block.start(), block.length());
            for (long at = position; source.hasRemaining(); ) {
                at += file.write(source, at);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void readBack(FileChannel channel, ByteBuffer target, long position) {
        try {
            while (target.hasRemaining()) {
                if (channel.read(target, position + target.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private MillraceException failure(IOException cause) {
        return MillraceException.failure(
                "cannot spill to " + resources.spillDirectory() + " (--temp-dir names another directory)", cause);
    }

    /** Drops every block. The spool can be used again. */
    @Override
    public void close() {
        releasePages(pages.size());
        pages.clear();
        pagesReleased = 0;
        IOUtils.closeQuietly(file);
        file = null;
        size = 0;
    }
}
