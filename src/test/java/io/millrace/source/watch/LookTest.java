package io.millrace.source.watch;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.format.Column;
import io.millrace.format.Needs;
import io.millrace.format.ReadOptions;
import io.millrace.format.Reading;
import io.millrace.storage.Compression;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.flink.util.function.ThrowingRunnable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules for what is new, on real files. */
class LookTest {
    private static final Reading LINES = new Reading(ReadOptions.DEFAULT, Needs.wholeRows());
    private static final Reading NUMBERS =
            new Reading(ReadOptions.DEFAULT, Needs.columns(List.of(), List.of(Column.of(2))));

    @TempDir
    Path in;

    private Follower watch;

    @BeforeEach
    void watchLines() {
        watch = new Follower(in, LINES, false);
    }

    @Test
    void readsOnlyWhatIsNew() throws Exception {
        append("b", "1\n");
        assertThat(watch.rows()).containsExactly("1");
        assertThat(watch.look().publishes).isFalse();
        append("b", "2\n");
        append("a", "0\n");
        assertThat(watch.rows()).containsExactly("0", "1", "2");
    }

    @Test
    void anUnfinishedRowCountsProvisionally() throws Exception {
        append("a", "100\n1");
        assertThat(watch.rows()).containsExactly("100", "1");
        append("a", "2\r");
        assertThat(watch.rows()).containsExactly("100", "12");
        append("a", "\n5");
        assertThat(watch.rows()).containsExactly("100", "12", "5");
    }

    @Test
    void anUnfinishedRowOutlivesItsFileAndNeedsNoSecondPublication() throws Exception {
        append("a", "1\n2");
        watch.rows();
        watch.letSettle();
        assertThat(watch.look().publishes).isFalse();
        Files.delete(in.resolve("a"));
        assertThat(watch.rows()).containsExactly("1", "2");
        assertThat(watch.findings().publishes).isFalse();
        assertThat(watch.findings().provisional).isEmpty();
    }

    @Test
    void aBadUnfinishedRowWaitsUntilItSettles() throws Exception {
        watch = new Follower(in, NUMBERS, false);
        append("a", "k;1\nk;-x");
        assertThat(watch.rows()).containsExactly("k;1");
        assertThat(watch.waiting()).containsExactly("a");
        watch.letSettle();
        assertThat(watch.rows()).containsExactly("k;1", "k;-x");
        assertThat(watch.findings().publishes).isTrue();
    }

    @Test
    void whenAppendingAnUnfinishedRowWaitsForRotation() throws Exception {
        watch = new Follower(in, LINES, true);
        append("log", "a\nb");
        assertThat(watch.rows()).containsExactly("a");
        assertThat(watch.waiting()).containsExactly("log");
        rename("log", "log.1");
        assertThat(watch.rows()).containsExactly("a", "b");
        append("log.1", "\r\nc\n");
        assertThat(watch.rows()).containsExactly("a", "b", "c");
    }

    @Test
    void aRowIsUnfinishedWhileItsQuoteIsOpen() throws Exception {
        watch = new Follower(in, NUMBERS, false);
        append("a.csv", "k,1\nk,2\n\"two\n");
        assertThat(watch.rows()).containsExactly("k,1", "k,2");
        append("a.csv", "lines\",3\n");
        assertThat(watch.rows()).containsExactly("k,1", "k,2", "\"two", "lines\",3");
    }

    @Test
    void aHalfWrittenHeaderDecidesNothing() throws Exception {
        Needs needs = Needs.columns(List.of(Column.named("amount")), List.of());
        watch = new Follower(in, new Reading(ReadOptions.DEFAULT, needs), false);
        append("a", "name,amo");
        assertThat(watch.rows()).isEmpty();
        assertThat(watch.ledger().lead().layout().isEmpty()).isTrue();
        append("a", "unt\nx,1\n");
        assertThat(watch.rows()).containsExactly("x,1");
        assertThat(watch.ledger().lead().layout().names()).containsExactly(Text.of("name"), Text.of("amount"));
    }

    @Test
    void aFileThatGrowsIntoAnotherDelimiterStopsTheWatch() throws Exception {
        watch = new Follower(in, NUMBERS, false);
        append("a", "a;b 1\n");
        watch.rows();
        append("a", "c 2\nd 3\n");
        assertThatThrownBy(watch::look).isInstanceOf(MillraceException.class).hasMessageContaining("-t");
    }

    @Test
    void aFileThatSortsFirstBecomesTheLeadUnlessRowsHaveBeenKept() throws Exception {
        Follower keepsRows = new Follower(
                in, new Reading(ReadOptions.DEFAULT, NUMBERS.needs().and(Needs.Use.WHOLE)), false);
        watch = new Follower(in, NUMBERS, false);
        append("b", "k;1\n");
        watch.look();
        keepsRows.look();
        append("a", "k|2\n");
        assertThat(watch.look().notes).isEmpty();
        assertThat(watch.ledger().lead().layout().dialect().toString()).contains("|");
        assertThat(keepsRows.look().notes).singleElement().asString().contains("comes first");
        assertThat(keepsRows.ledger().lead().layout().dialect().toString()).contains(";");
    }

    @Test
    void aRenamedFileKeepsItsPlaceAndMayStillGrow() throws Exception {
        append("log", "a\n");
        append("log-b", "z\n");
        watch.rows();
        append("log", "b\n");
        rename("log", "other");
        append("log", "a\n");
        assertThat(watch.rows()).containsExactly("a", "b", "a", "z");
        assertThat(watch.findings().notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"app.log.1", "app-0104.log", "app.log-2027-01-04", "app.log.old", "old/app.log.1"})
    void aCopyWaitsAndThenContinuesTheTruncatedFile(String copy) throws Exception {
        append("app.log", "a\nb");
        watch.rows();
        append("app.log", "c\n");
        append(copy, "a\nbc\n");
        assertThat(watch.rows()).containsExactly("a", "bc");
        assertThat(watch.waiting()).hasSize(1);
        Files.writeString(in.resolve("app.log"), "d\n");
        assertThat(watch.rows()).containsExactly("a", "bc", "d");
        assertThat(watch.waiting()).isEmpty();
    }

    @Test
    void aCopyThatLacksTheLastRowsReadAddsNothing() throws Exception {
        append("log", "a\n");
        watch.rows();
        append("log.1", "a\n");
        append("log", "b\nc");
        watch.rows();
        Files.writeString(in.resolve("log"), "");
        assertThat(watch.rows()).containsExactly("a", "b", "c");
    }

    @Test
    void aCopyThatStaysIsNew() throws Exception {
        append("log", "a\n");
        watch.rows();
        append("log.1", "a\n");
        assertThat(watch.rows()).containsExactly("a");
        watch.letSettle();
        assertThat(watch.rows()).containsExactly("a", "a");
    }

    @Test
    void copiesThatAreThereAtTheStartAllCount() throws Exception {
        append("log", "a\n");
        append("log.1", "a\n");
        Files.write(in.resolve("log.2.gz"), gzip("a\n"));
        assertThat(watch.rows()).containsExactly("a", "a", "a");
    }

    @ParameterizedTest
    @CsvSource({"monday,tuesday", "day-1.txt,day-2.txt", "one/log,two/log"})
    void theSameContentUnderAnotherNameIsNew(String first, String second) throws Exception {
        append(first, "a\n");
        watch.rows();
        append(second, "a\n");
        assertThat(watch.rows()).containsExactly("a", "a");
    }

    @Test
    void aFileThatGetsTheInodeOfADeletedOneIsNew() throws Exception {
        append("monday", "a\n");
        Files.setLastModifiedTime(in.resolve("monday"), FileTime.fromMillis(0));
        watch.rows();
        Files.delete(in.resolve("monday"));
        append("tuesday", "a\n");
        assertThat(watch.rows()).containsExactly("a", "a");
    }

    @Test
    void theNulsThatATruncationLeavesArePassedOver() throws Exception {
        append("log", "a\n");
        watch.rows();
        append("log.1", "a\n");
        Files.writeString(in.resolve("log"), "\0\0b\n");
        assertThat(watch.rows()).containsExactly("a", "b");
        Files.write(in.resolve("log.2.gz"), gzip("\0\0b\nc\n"));
        Files.writeString(in.resolve("log"), "\0".repeat(6) + "d\n");
        assertThat(watch.rows()).containsExactly("a", "b", "c", "d");
    }

    @Test
    void anArchiveContinuesItsFileEvenIfItComesLate() throws Exception {
        append("log", "a\n");
        watch.rows();
        Files.delete(in.resolve("log"));
        watch.rows();
        Files.write(in.resolve("log.1.gz"), gzip("a\nb\n"));
        assertThat(watch.rows()).containsExactly("a", "b");
    }

    @Test
    void aHalfWrittenArchiveWaitsAndMayGainMembers() throws Exception {
        byte[] whole = gzip("a\nb\n");
        Files.write(in.resolve("a.gz"), Arrays.copyOf(whole, 14));
        assertThat(watch.rows()).isEmpty();
        assertThat(watch.waiting()).containsExactly("a.gz");
        Files.write(in.resolve("a.gz"), whole);
        assertThat(watch.rows()).containsExactly("a", "b");
        Files.write(in.resolve("a.gz"), gzip("c\n"), APPEND);
        assertThat(watch.rows()).containsExactly("a", "b", "c");
    }

    @Test
    void anArchiveThatStaysCutOffIsAnError() throws Exception {
        Files.write(in.resolve("a.gz"), Arrays.copyOf(gzip("a\nb\n"), 14));
        watch.look();
        watch.letSettle();
        assertThatThrownBy(watch::look).isInstanceOf(MillraceException.class).hasMessageContaining("a.gz");
    }

    @Test
    void recodedTextWaitsInTheMiddleOfACharacter() throws Exception {
        byte[] whole = "é\nü\n".getBytes(UTF_16);
        Files.write(in.resolve("a"), Arrays.copyOf(whole, 6));
        assertThat(watch.rows()).containsExactly("é");
        Files.write(in.resolve("a"), Arrays.copyOfRange(whole, 6, 7), APPEND);
        assertThat(watch.rows()).containsExactly("é");
        Files.write(in.resolve("a"), Arrays.copyOfRange(whole, 7, whole.length), APPEND);
        assertThat(watch.rows()).containsExactly("é", "ü");
    }

    @Test
    void aReplacementIsNotedUnlessItContinuesTheFile() throws Exception {
        append("a", "1\n");
        watch.rows();
        append(".draft", "1\n2\n");
        rename(".draft", "a");
        assertThat(watch.rows()).containsExactly("1", "2");
        assertThat(watch.findings().notes).isEmpty();
        Files.writeString(in.resolve("a"), "3\n4\n5\n");
        assertThat(watch.rows()).containsExactly("1", "2", "3", "4", "5");
        assertThat(watch.findings().notes).singleElement().asString().contains("replaced");
    }

    @Test
    void theLedgerShrinksAsFilesGo() throws Exception {
        append("a", "1\n");
        watch.rows();
        Files.delete(in.resolve("a"));
        watch.rows();
        watch.letSettle();
        assertThat(watch.rows()).containsExactly("1");
        assertThat(watch.ledger().known()).isEmpty();
    }

    @Test
    void aReaderFindsAFileThatWasArchivedAfterTheLook() throws Exception {
        append("log", numbers(0, 100));
        watch.look();
        Files.write(in.resolve("log.1.gz"), gzip(numbers(0, 110)));
        Files.writeString(in.resolve("log"), numbers(110, 300));
        assertThat(watch.read()).isEqualTo(numbers(0, 100).lines().toList());
        assertThat(watch.rows()).isEqualTo(numbers(0, 300).lines().toList());
    }

    @Test
    void aReaderGoesOnInTheCopyOfAFileThatIsTruncatedUnderIt() throws Exception {
        String text = numbers(0, 250_000);
        append("log", text);
        watch.look();
        List<String> rows = watch.read(Long.MAX_VALUE, () -> {
            if (!Files.exists(in.resolve("log.1"))) {
                append("log.1", text);
                Files.writeString(in.resolve("log"), numbers(250_000, 500_000));
            }
        });
        assertThat(rows).isEqualTo(text.lines().toList());
    }

    @Test
    void aFileThatVanishesAfterTheLookIsNotRead() throws Exception {
        append("a", "1\n");
        append("b", "2\n");
        watch.look();
        Files.delete(in.resolve("a"));
        assertThat(watch.read()).containsExactly("2");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void eachRowIsReadOnceWhateverHappensBetweenLookingAndReading(long seed) throws Exception {
        LogWriter logs = new LogWriter(in, seed);
        Random random = new Random(seed);
        ThrowingRunnable<IOException> meddling = () -> takeSteps(logs, random.nextInt(4) * random.nextInt(20));
        for (int round = 0; round < 30; round++) {
            meddling.run();
            watch.look();
            meddling.run();
            watch.read(8 << 10, meddling);
        }
        logs.finish();
        logs.assertEachRowOnceIn(watch.rows());
    }

    /** Each look meets a backlog of rotated files, which go on changing while it examines them. */
    @ParameterizedTest
    @MethodSource("seeds")
    void eachRowIsReadOnceWhateverHappensDuringALook(long seed) throws Exception {
        LogWriter logs = new LogWriter(in, seed);
        for (int round = 0; round < 10; round++) {
            takeSteps(logs, 100);
            CompletableFuture<Void> meddling =
                    CompletableFuture.runAsync(ThrowingRunnable.unchecked(() -> takeSteps(logs, 200)));
            watch.look();
            watch.read(1 << 20, () -> {});
            meddling.join();
        }
        logs.finish();
        logs.assertEachRowOnceIn(watch.rows());
    }

    /** {@code -Dlook.seeds} makes a longer search. */
    private static LongStream seeds() {
        return LongStream.range(0, Long.getLong("look.seeds", 20));
    }

    private static void takeSteps(LogWriter logs, int steps) throws IOException {
        for (int step = 0; step < steps; step++) {
            logs.step();
        }
    }

    private void append(String name, String text) throws IOException {
        Path file = in.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, CREATE, APPEND);
    }

    private void rename(String from, String to) throws IOException {
        Files.move(in.resolve(from), in.resolve(to), REPLACE_EXISTING);
    }

    private static String numbers(int from, int to) {
        return IntStream.range(from, to).mapToObj(number -> number + "\n").collect(Collectors.joining());
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = Compression.GZIP.compress(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
