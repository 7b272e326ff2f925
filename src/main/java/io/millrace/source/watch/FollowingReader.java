package io.millrace.source.watch;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.format.Reading;
import io.millrace.source.BlockReader;
import io.millrace.source.Bookmark;
import io.millrace.source.FileContext;
import io.millrace.source.InputFile;
import io.millrace.source.Listing;
import io.millrace.source.RangeReader;
import io.millrace.source.Root;
import io.millrace.source.TextSource;
import io.millrace.storage.FileInfo;
import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.flink.util.function.FunctionWithException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a piece of a file that may be rotated, truncated or deleted at any moment. A block is handed on only if the file
 * still holds the text afterwards. If not, the text is found again under its new name; text that is nowhere is not read.
 */
final class FollowingReader implements BlockReader {
    /** A search can miss a file that is being renamed. */
    private static final int SEARCHES = 3;

    private final FollowedPiece piece;
    private final Progress progress;
    private final Reading reading;
    private final Bookmark bookmark;

    /** Where the text was last seen. */
    private InputFile holder;

    private @Nullable RangeReader reader;
    private long position;

    FollowingReader(FollowedPiece piece, Reading reading, long resumeAt, Bookmark bookmark) throws IOException {
        this.piece = piece;
        this.reading = reading;
        this.bookmark = bookmark;
        progress = piece.file().progress();
        holder = piece.file().file();
        position = resumeAt;
        // Opening finds the first row, whose position is asked for before it is read.
        position = attempt(RangeReader::position).orElse(piece.end());
    }

    @Override
    public FileContext file() {
        return Objects.requireNonNull(reader).file();
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public boolean read(ByteBuilder block) throws IOException {
        long start = position;
        if (start < piece.end()) {
            position =
                    attempt(open -> open.read(block) ? open.position() : start).orElse(start);
        }
        return position > start;
    }

    /** Takes a step on the right text, wherever that is now. Empty if it is nowhere. */
    private Optional<Long> attempt(FunctionWithException<RangeReader, Long, IOException> step) throws IOException {
        do {
            try {
                // A remote file is never truncated under its reader, and asking after it is slow.
                boolean safe = reader != null && !(holder.info().location() instanceof LocalLocation);
                if (reader == null) {
                    reader = open();
                }
                long reached = step.apply(reader);
                if (safe || isStillHeld()) {
                    return Optional.of(reached);
                }
            } catch (IOException | MillraceException e) {
                if (isStillHeld()) {
                    throw e;
                }
            }
            close();
        } while (findAgain());
        return Optional.empty();
    }

    private RangeReader open() throws IOException {
        // Pieces from different looks can lead to one file, each to another length of it.
        List<Object> text = List.of(holder, progress);
        FileContext context = bookmark.recall(text);
        if (context == null) {
            context = FileContext.of(holder, progress.preamble(), textOf(holder).upTo(progress.consumed()));
            bookmark.keep(text, context);
        }
        RangeReader.Range range = new RangeReader.Range(piece.rowStart(), piece.start(), piece.end(), 0);
        return new RangeReader(context, reading, range.resumedAt(position), bookmark);
    }

    private boolean isStillHeld() throws IOException {
        Optional<FileInfo> info = holder.info().location().info();
        return info.isPresent() && (info.get().equals(holder.info()) || adopt(holder.name(), info.get(), false));
    }

    private boolean findAgain() throws IOException {
        for (int search = 1; search <= SEARCHES; search++) {
            for (InputFile file : relatives()) {
                if (adopt(file.name(), file.info(), search == SEARCHES)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A rotation may take a file out of the inputs, so its neighbours are searched too. */
    private List<InputFile> relatives() throws IOException {
        Location directory = piece.file().info().location().parent();
        List<Root> roots = new ArrayList<>(piece.roots());
        for (FileInfo neighbour : directory.exists() ? directory.list() : List.<FileInfo>of()) {
            if (neighbour.kind() == FileInfo.Kind.FILE && isRelative(neighbour)) {
                roots.add(new Root(neighbour.location().toString(), neighbour.location()));
            }
        }
        return Listing.ofChanging(piece.input(), roots).stream()
                .filter(file -> isRelative(file.info()))
                .toList();
    }

    private boolean isRelative(FileInfo other) {
        KnownFile known = piece.file();
        List<String> origins = Stems.originsOf(other.location());
        return known.mayBe(other)
                || origins.contains(known.info().location().toString())
                || !Collections.disjoint(origins, known.stems());
    }

    /** With {@code orShorter}, it takes a copy that was made before the last rows were written. */
    private boolean adopt(String name, FileInfo info, boolean orShorter) {
        InputFile file = new InputFile(piece.input(), name, info, holder.place());
        try {
            WatchedText text = textOf(file);
            Fingerprint seen = progress.seen();
            if (!seen.begins(text) && !(orShorter && seen.sharesHeadWith(text) && endsBefore(text, seen.length()))) {
                return false;
            }
            holder = file;
            return true;
        } catch (IOException | MillraceException e) {
            return false;
        }
    }

    private static boolean endsBefore(TextSource text, long length) throws IOException {
        try (InputStream in = text.open(length - 1)) {
            return in.read() < 0;
        }
    }

    private WatchedText textOf(InputFile file) throws IOException {
        return WatchedText.of(file, piece.container(), reading, progress.hole());
    }

    @Override
    public void close() throws IOException {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }
}
