package io.millrace.source.watch;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Text;
import io.millrace.format.Origin;
import io.millrace.format.Reading;
import io.millrace.format.RowReader;
import io.millrace.source.BlockReader;
import io.millrace.source.Bookmark;
import io.millrace.source.Container;
import io.millrace.source.Input;
import io.millrace.source.Piece;
import io.millrace.source.Root;
import io.millrace.source.SplitPlanner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.util.function.ThrowingRunnable;

/** Looks at a directory and reads what it finds, as a job would, but step by step and on a clock of its own. */
final class Follower {
    static final Duration SETTLE = Duration.ofMinutes(1);

    private final Input input;
    private final WatchRules rules;
    private final Map<Text, StringBuilder> textByPlace = new TreeMap<>();
    private List<Ledger> ledgers = List.of(Ledger.EMPTY);
    private Findings findings = new Findings();
    private Duration clockAhead = Duration.ZERO;

    Follower(Path directory, Reading reading, boolean appends) {
        input = new Input(List.of(Root.of(directory.toString())), reading, Container.TEXT);
        rules = new WatchRules(
                Duration.ZERO,
                SETTLE,
                appends,
                (file, row, lead) -> new RowReader(reading, file.preamble().layout(), lead)
                                .read(row, new Origin(file.place(), 0), rows -> {}, bad -> {})
                                .bad()
                        == 0);
    }

    void letSettle() {
        clockAhead = clockAhead.plus(SETTLE);
    }

    /** Looks, and leaves the reading for {@link #read}. */
    Findings look() throws InterruptedException {
        Look look = Look.at(List.of(input), rules, ledgers, System.currentTimeMillis() + clockAhead.toMillis());
        ledgers = look.ledgers();
        findings = look.findings();
        return findings;
    }

    /** Reads what the last look found, in small pieces, and returns all rows so far in input order. */
    List<String> read() throws IOException {
        return read(50, () -> {});
    }

    List<String> read(long splitSize, ThrowingRunnable<IOException> afterEachBlock) throws IOException {
        Bookmark bookmark = new Bookmark();
        for (List<Piece> split : SplitPlanner.plan(findings.stretches(), splitSize, 1)) {
            for (Piece piece : split) {
                read(piece, bookmark, textByPlace, afterEachBlock);
            }
        }
        Map<Text, StringBuilder> all = new TreeMap<>();
        textByPlace.forEach((place, text) -> all.put(place, new StringBuilder(text)));
        for (Piece piece : findings.provisional) {
            read(piece, bookmark, all, () -> {});
        }
        return all.values().stream().flatMap(text -> text.toString().lines()).toList();
    }

    private void read(
            Piece piece, Bookmark bookmark, Map<Text, StringBuilder> into, ThrowingRunnable<IOException> afterEachBlock)
            throws IOException {
        try (BlockReader reader = piece.open(input.reading(), Piece.FROM_START, bookmark)) {
            for (ByteBuilder block = new ByteBuilder(); reader.read(block); afterEachBlock.run()) {
                StringBuilder text = into.computeIfAbsent(reader.file().place(), place -> new StringBuilder());
                block.toString().lines().forEach(line -> text.append(line).append('\n'));
            }
        }
    }

    List<String> rows() throws IOException, InterruptedException {
        look();
        return read();
    }

    List<String> waiting() {
        return findings.waiting.stream()
                .map(name -> Path.of(name).getFileName().toString())
                .toList();
    }

    Findings findings() {
        return findings;
    }

    Ledger ledger() {
        return ledgers.get(0);
    }
}
