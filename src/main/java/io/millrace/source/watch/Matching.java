package io.millrace.source.watch;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.source.Input;
import io.millrace.source.InputFile;
import io.millrace.source.Standing;
import io.millrace.source.watch.KnownFile.LastRow;
import io.millrace.source.watch.KnownFile.Presence;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Compares one listing with a ledger, and decides for each file whether it continues a known one, waits, or is new.
 *
 * <p>Files change meanwhile. So a verdict is reached first, and entered only if the file is still the one that it was
 * about. Otherwise the next listing decides.
 */
final class Matching {
    private static final int SEQUENCE_BYTES = 5;

    private final Input input;
    private final WatchRules rules;
    private final Ledger before;
    private final long now;
    private final Findings findings;

    private final Map<String, InputFile> unclaimed = new HashMap<>();
    private final Map<Location, WaitingFile> waitedBefore = new HashMap<>();
    private final List<WaitingFile> waiting = new ArrayList<>();
    private final FileIndex present = new FileIndex();
    private final FileIndex lost = new FileIndex();

    /** The identities of the files on which no verdict could be reached. */
    private final Set<String> undecided = new HashSet<>();

    /** Reads what it must, and returns the step that enters its verdict. */
    @FunctionalInterface
    private interface Examination {
        Runnable verdictOn(Probe probe) throws IOException;
    }

    private Matching(Input input, WatchRules rules, Ledger before, long now, Findings findings) {
        this.input = input;
        this.rules = rules;
        this.before = before;
        this.now = now;
        this.findings = findings;
    }

    static Ledger of(
            List<InputFile> listing, Input input, WatchRules rules, Ledger before, long now, Findings findings) {
        return new Matching(input, rules, before, now, findings).match(listing);
    }

    private Ledger match(List<InputFile> listing) {
        listing.forEach(file -> unclaimed.put(file.info().identity(), file));
        before.waiting().forEach(file -> waitedBefore.put(file.file().info().location(), file));
        before.known().forEach(this::follow);
        unclaimed.values().stream()
                .filter(file -> file.info().size() > 0)
                .sorted(Comparator.comparingLong(this::turnOf).thenComparing(InputFile::place))
                .forEach(file -> examine(file, 0, this::introduce));
        List<KnownFile> known = new ArrayList<>(present.all());
        lost.all().forEach(file -> mourn(file).ifPresent(known::add));
        return new Ledger(known, waiting, before.lead(), before.listings() + 1);
    }

    /**
     * Rotation lengthens a name, so an original comes before its copies. Files that waited come last, the longest first,
     * so that a short copy continues a file only if nothing else does.
     */
    private long turnOf(InputFile file) {
        FileInfo info = file.info();
        return waitedBefore.containsKey(info.location())
                ? Long.MAX_VALUE - info.size()
                : info.name().length();
    }

    /** Looks for a known file under its own identity. */
    private void follow(KnownFile known) {
        String identity = known.info().identity();
        InputFile file = unclaimed.get(identity);
        if (file == null || !known.mayBe(file.info())) {
            lost.add(known);
        } else if (known.isUnchangedIn(file.info())) {
            unclaimed.remove(identity);
            present.add(known.foundAs(file, known.progress(), now));
        } else {
            lost.add(known);
            examine(
                    file,
                    known.progress().hole(),
                    probe -> known.progress().seen().begins(probe) ? continuing(known, probe) : () -> {});
            if (!lost.contains(known) || undecided.contains(identity)) {
                unclaimed.remove(identity);
            }
        }
    }

    private void examine(InputFile listed, long knownHole, Examination examination) {
        String identity = listed.info().identity();
        undecided.add(identity);
        try {
            Optional<Probe> probe = probe(listed, knownHole);
            if (probe.isPresent()) {
                steadyVerdict(examination, probe.get()).ifPresent(verdict -> {
                    undecided.remove(identity);
                    verdict.run();
                });
            }
        } catch (NoSuchFileException | FileNotFoundException expected) {
            // It has moved since the listing.
        } catch (IOException e) {
            throw MillraceException.failure(listed.name(), e);
        }
    }

    /** Empty if the file did not hold still, in which case a fault in it means nothing either. */
    private static Optional<Runnable> steadyVerdict(Examination examination, Probe probe) throws IOException {
        try {
            Runnable verdict = examination.verdictOn(probe);
            return probe.isSteady() ? Optional.of(verdict) : Optional.empty();
        } catch (IOException | MillraceException e) {
            if (probe.isSteady()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** Empty if the file has moved, or is half-written. */
    private Optional<Probe> probe(InputFile listed, long knownHole) throws IOException {
        Optional<FileInfo> info = listed.info().location().info();
        if (info.isEmpty() || !info.get().identity().equals(listed.info().identity())) {
            return Optional.empty();
        }
        InputFile file = new InputFile(listed.input(), listed.name(), info.get(), listed.place());
        WaitingFile waited = waitedBefore.get(info.get().location());
        boolean still = waited != null
                && waited.original() == null
                && waited.file().info().equals(info.get());
        if (waited != null && still && !rules.hasSettled(waited.since(), now)) {
            waiting.add(waited);
            return Optional.empty();
        }
        try {
            return Optional.of(Probe.of(file, input, knownHole));
        } catch (FileSystemException | FileNotFoundException e) {
            throw e;
        } catch (IOException | MillraceException e) {
            if (still) {
                throw e;
            }
            waiting.add(new WaitingFile(file, null, now));
            return Optional.empty();
        }
    }

    /** Decides about a file that has no known identity. */
    private Runnable introduce(Probe probe) throws IOException {
        InputFile file = probe.file();
        if (probe.length() == 0) {
            return probe.text().isSeekable() ? () -> {} : continuing(newcomer(file), probe);
        }
        WaitingFile waited = waitedBefore.get(file.info().location());
        for (KnownFile known : lost.relativesOf(file.info())) {
            Fingerprint seen = known.progress().seen();
            // Rows that were written between a copy and the truncation are in no file any more.
            boolean isShortCopy = waited != null && waited.copies(known, file) && probe.length() < seen.length();
            if (isShortCopy || (seen.length() > 0 && seen.length() <= probe.length() && seen.begins(probe))) {
                return continuing(known, probe);
            }
        }
        long since = waited != null && waited.file().info().equals(file.info()) ? waited.since() : now;
        if (!rules.hasSettled(since, now)) {
            for (KnownFile original : present.originalsOf(probe)) {
                Likeness likeness = Likeness.of(probe, original, input);
                if (likeness != Likeness.NONE) {
                    Text place = likeness == Likeness.COPY ? original.place() : WaitingFile.UNKNOWN_ORIGINAL;
                    return () -> holdBack(new WaitingFile(file, place, since));
                }
            }
        }
        return continuing(newcomer(file), probe);
    }

    /** What is there at the start counts as it would in a batch run, unless a second listing shows a rotation. */
    private void holdBack(WaitingFile copy) {
        boolean atStart = before.listings() == 0;
        findings.inDoubt |= atStart;
        waiting.add(atStart ? new WaitingFile(copy.file(), copy.original(), KnownFile.LONG_AGO) : copy);
    }

    private KnownFile newcomer(InputFile file) {
        // The next run may spell the root differently, so its own name is left out.
        int rootIndex = (int) file.place().slice().takeBigEndian(Integer.BYTES);
        String root = input.roots().get(rootIndex).location().toString();
        String path = file.info().location().toString();
        ByteBuilder place = new ByteBuilder().appendBigEndian(rootIndex, Integer.BYTES);
        place.append(Text.of(path.startsWith(root + "/") ? path.substring(root.length()) : path)
                        .slice())
                .append(0);
        return new KnownFile(
                file.at(Text.of(place.appendBigEndian(before.listings(), SEQUENCE_BYTES))),
                Stems.of(file.info().location()),
                Progress.NONE,
                LastRow.UNTRIED,
                Presence.PRESENT,
                now);
    }

    private Runnable continuing(KnownFile known, Probe probe) throws IOException {
        Progress earlier = known.progress();
        Growth growth = Growth.of(earlier, probe, input);
        // A file that is seen for the first time has been still since it was written.
        long changed = earlier.equals(Progress.NONE)
                ? Math.min(now, NANOSECONDS.toMillis(probe.file().info().modified()))
                : now;
        KnownFile grown = known.foundAs(probe.file(), growth.progress(), changed);
        return () -> {
            lost.remove(known);
            present.add(grown);
            if (probe.length() < earlier.seen().length() && earlier.unfinished().length() > 0) {
                findings.finish(known, HeldPiece.of(known, input, Standing.FINAL));
            }
            findings.publishes |=
                    known.lastRow().counts() && probe.length() > earlier.seen().length();
            if (growth.hasRows()) {
                findings.read(grown, growth, input);
            }
        };
    }

    /** A file that has gone is remembered for a while, since its archive may yet turn up. */
    private Optional<KnownFile> mourn(KnownFile known) {
        if (known.presence() == Presence.GONE) {
            return Optional.of(known).filter(file -> !rules.hasSettled(file.since(), now) || !undecided.isEmpty());
        }
        if (undecided.contains(known.info().identity())) {
            return Optional.of(known);
        }
        if (known.presence() == Presence.PRESENT) {
            findings.inDoubt = true;
        } else if (isReplaced(known)) {
            findings.notes.add(known.file().name() + " was replaced; the rows read from it before still count");
        }
        return Optional.of(known.missed(now));
    }

    private boolean isReplaced(KnownFile known) {
        InputFile emptied = unclaimed.get(known.info().identity());
        return present.isAt(known.info().location())
                || (emptied != null && emptied.name().equals(known.file().name()));
    }
}
