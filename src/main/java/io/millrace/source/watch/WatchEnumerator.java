package io.millrace.source.watch;

import io.millrace.core.MillraceException;
import io.millrace.source.Input;
import io.millrace.source.PieceSplit;
import io.millrace.source.Root;
import io.millrace.source.RoundClosed;
import io.millrace.source.RoundEnd;
import io.millrace.source.SplitDealer;
import io.millrace.source.SplitPlanner;
import io.millrace.storage.FileInfo;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.util.FlinkRuntimeException;
import org.jspecify.annotations.Nullable;

/**
 * Goes round: it looks at the inputs, deals out what is new, and asks for a checkpoint. That checkpoint publishes the
 * round, and the next does not open before it is complete, so no publication mixes two.
 *
 * <p>Flink lets a source ask for a checkpoint in one way only. Checkpoints are off while it reports a backlog, and
 * frequent otherwise; so this one reports a backlog unless it wants a checkpoint.
 */
final class WatchEnumerator implements SplitEnumerator<PieceSplit, WatchState> {
    private static final long NO_CHECKPOINT = Long.MAX_VALUE;

    /** How much reading a crash may undo in a long round. */
    private static final Duration TIME_AT_RISK = Duration.ofSeconds(30);

    /** Keeps a watch on many idle files to a small part of a core. */
    private static final int REST_PER_LISTING = 20;

    private enum Phase {
        LOOKING,
        READING,
        PUBLISHING
    }

    private final SplitEnumeratorContext<PieceSplit> context;
    private final List<Input> inputs;
    private final long splitSize;
    private final WatchRules rules;
    private final String purpose;
    private final SplitDealer dealer;
    private final Hush hush = new Hush();
    private final Set<Integer> closedReaders = new HashSet<>();

    /** The roots that have been seen to be directories. Only the looking thread uses it. */
    private final Set<Root> directories = new HashSet<>();

    private List<Ledger> ledgers;
    private boolean dirty;
    private Phase phase = Phase.LOOKING;
    private long round;
    private List<String> waiting = List.of();
    private long awaitedCheckpoint = NO_CHECKPOINT;

    private Instant nextLook = Instant.now();
    private Instant roundClosed = Instant.now();
    private Instant safeUntil = Instant.now();

    WatchEnumerator(
            SplitEnumeratorContext<PieceSplit> context,
            List<Input> inputs,
            long splitSize,
            WatchRules rules,
            WatchState state,
            boolean republishes) {
        this.context = context;
        this.inputs = inputs;
        this.splitSize = splitSize;
        this.rules = rules;
        purpose = state.purpose();
        ledgers = state.ledgers();
        dirty = state.dirty() || republishes;
        dealer = new SplitDealer(context, false, state.nextRank());
        dealer.takeBack(state.pending());
    }

    @Override
    public void start() {
        wantCheckpoint(false);
        lookAfter(Duration.ZERO);
    }

    private void lookAfter(Duration pause) {
        phase = Phase.LOOKING;
        dealer.pause();
        List<Ledger> before = ledgers;
        context.callAsync(
                () -> {
                    Thread.sleep(Math.max(0, pause.toMillis()));
                    checkDirectories();
                    return Look.at(inputs, rules, before, System.currentTimeMillis());
                },
                (look, failure) -> hush.whenOver(() -> looked(look, failure)));
    }

    /** A file may be away for a moment while it rotates, but a directory that vanishes is a mistake. */
    private void checkDirectories() {
        for (Root root :
                inputs.stream().flatMap(input -> input.roots().stream()).toList()) {
            try {
                if (root.location()
                        .info()
                        .filter(info -> info.kind() == FileInfo.Kind.DIRECTORY)
                        .isPresent()) {
                    directories.add(root);
                } else if (directories.contains(root)) {
                    throw MillraceException.failure(root.name() + ": the watched directory is gone");
                }
            } catch (IOException e) {
                throw MillraceException.failure(root.name(), e);
            }
        }
    }

    private void looked(Look look, @Nullable Throwable failure) {
        if (failure instanceof InterruptedException) {
            return;
        }
        if (failure != null) {
            throw failure instanceof MillraceException
                    ? new SuppressRestartsException(failure)
                    : new FlinkRuntimeException(failure);
        }
        Duration rest = longer(rules.interval(), look.listingTime().multipliedBy(REST_PER_LISTING));
        nextLook = Instant.now().plus(rest);
        Findings findings = look.findings();
        // The first round is never left out: it tells the client that the watch has caught up.
        boolean idle = round > 0
                && !dirty
                && !findings.publishes
                && findings.notes.isEmpty()
                && findings.stretches().isEmpty()
                && findings.waiting.equals(waiting)
                && !hasMoved(look.ledgers());
        ledgers = look.ledgers();
        if (idle) {
            lookAfter(rest);
        } else {
            openRound(look);
        }
    }

    /** A rotation is worth a checkpoint, since after a second one the files could be harder to recognise. */
    private boolean hasMoved(List<Ledger> after) {
        return IntStream.range(0, after.size())
                .anyMatch(input ->
                        !after.get(input).known().equals(ledgers.get(input).known()));
    }

    private void openRound(Look look) {
        Findings findings = look.findings();
        phase = Phase.READING;
        dirty |= findings.publishes;
        waiting = findings.waiting;
        closedReaders.clear();
        awaitedCheckpoint = NO_CHECKPOINT;
        safeUntil = Instant.now().plus(TIME_AT_RISK);
        dealer.openRound(
                SplitPlanner.plan(findings.stretches(), splitSize, context.currentParallelism()),
                dirty ? findings.provisional : List.of(),
                new RoundEnd(++round, dirty, look.leads(), findings.notes, waiting));
    }

    @Override
    public void handleSplitRequest(int reader, @Nullable String host) {
        dealer.request(reader);
        if (phase == Phase.READING && Instant.now().isAfter(safeUntil)) {
            wantCheckpoint(true);
        }
    }

    @Override
    public void handleSourceEvent(int reader, SourceEvent event) {
        if (event instanceof StillReading report) {
            hush.endAfter(report.checkpoint());
        } else if (phase == Phase.READING && event.equals(new RoundClosed(round))) {
            closedReaders.add(reader);
            if (closedReaders.size() == context.currentParallelism()) {
                phase = Phase.PUBLISHING;
                dirty = false;
                roundClosed = Instant.now();
                wantCheckpoint(true);
            }
        }
    }

    @Override
    public WatchState snapshotState(long checkpoint) {
        if (phase == Phase.PUBLISHING) {
            awaitedCheckpoint = Math.min(awaitedCheckpoint, checkpoint);
        }
        // Flink would queue another for each interval that this one lasts, and then take them all.
        wantCheckpoint(false);
        hush.beginAt(checkpoint);
        return new WatchState(purpose, ledgers, dealer.pending(), dealer.nextRank(), dirty);
    }

    /** The pause after a publication is at least as long as it took, so at most half the time goes to publishing. */
    @Override
    public void notifyCheckpointComplete(long checkpoint) {
        Instant now = Instant.now();
        safeUntil = now.plus(TIME_AT_RISK);
        if (phase == Phase.PUBLISHING && checkpoint >= awaitedCheckpoint) {
            lookAfter(longer(Duration.between(now, nextLook), Duration.between(roundClosed, now)));
        }
    }

    @Override
    public void notifyCheckpointAborted(long checkpoint) {
        hush.endAfter(checkpoint);
        if (phase == Phase.PUBLISHING && checkpoint >= awaitedCheckpoint) {
            awaitedCheckpoint = NO_CHECKPOINT;
            wantCheckpoint(true);
        }
    }

    /** The tasks have gone back to the last checkpoint and the ledgers have not, so a new round takes up the work. */
    @Override
    public void addSplitsBack(List<PieceSplit> splits, int reader) {
        dealer.takeBack(splits);
        dirty = true;
        if (phase != Phase.LOOKING) {
            lookAfter(Duration.ZERO);
        }
    }

    /** A reader that failed has not reported on the last checkpoint. */
    @Override
    public void addReader(int reader) {
        hush.end();
    }

    @Override
    public void close() {}

    private void wantCheckpoint(boolean wanted) {
        context.setIsProcessingBacklog(!wanted);
    }

    private static Duration longer(Duration first, Duration second) {
        return first.compareTo(second) > 0 ? first : second;
    }
}
