package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.Text;
import io.millrace.format.RowReader;
import io.millrace.format.Rows;
import io.millrace.format.Utf8;
import io.millrace.format.WordScanner;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * Counts tokens as they stand in the text. Whatever takes a closer look (Unicode letters, case and stop words) waits until
 * the counter hands a token on, and so is done once for each distinct token instead of for each occurrence.
 */
final class WordMapper implements Mapper {
    private final WordCount job;
    private final int maxWordSize;
    private final WordScanner scanner;
    private final KeyCounter counter;
    private final ObjLongConsumer<Slice> counts;
    private final Set<Text> stopWords = new HashSet<>();
    private final Slice word = new Slice();
    private final ByteBuilder lowered = new ByteBuilder();

    WordMapper(WordCount job, MapContext context) {
        this.job = job;
        maxWordSize = context.maxRowSize();
        counts = Frequencies.countsTo(context.entries());
        counter = new KeyCounter(context.memory(), this::emit);
        scanner = new WordScanner(job.rule(), counter::add);
        WordScanner stopList = new WordScanner(job.rule(), this::addStopWords);
        stopList.scan(job.stopWords().slice());
        stopList.flush();
    }

    private void addStopWords(Slices tokens) {
        for (int index = 0; index < tokens.size(); index++) {
            forEachWord(tokens.get(index), stopWord -> stopWords.add(Text.of(stopWord)));
        }
    }

    @Override
    public void map(int input, Rows rows) {
        for (int index = 0; index < rows.size(); index++) {
            Slice text = rows.row(index);
            int tooLong = scanner.indexOfWordLongerThan(maxWordSize, text);
            if (tooLong >= 0) {
                rows.refuse(index, tooLong, RowReader.tooLong("word", maxWordSize));
            } else {
                scanner.scan(text);
            }
        }
        scanner.flush();
    }

    @Override
    public void finish() {
        counter.flush();
    }

    private void emit(Slice token, long count) {
        forEachWord(token, found -> {
            if (stopWords.isEmpty() || !stopWords.contains(Text.of(found))) {
                counts.accept(found, count);
            }
        });
    }

    private void forEachWord(Slice token, Consumer<Slice> action) {
        byte[] bytes = token.bytes();
        int end = token.end();
        for (int start = token.start(); start < end; ) {
            int wordEnd = job.letters() ? endOfLetters(bytes, start, end) : end;
            if (wordEnd > start) {
                word.set(bytes, start, wordEnd);
                action.accept(job.ignoreCase() ? Utf8.lowerCase(word, lowered) : word);
            }
            start = wordEnd < end ? wordEnd + Utf8.length(Utf8.decode(bytes, wordEnd, end)) : end;
        }
    }

    private static int endOfLetters(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end) {
            int character = Utf8.decode(bytes, at, end);
            if (!isLetterOrMark(character)) {
                break;
            }
            at += Utf8.length(character);
        }
        return at;
    }

    private static boolean isLetterOrMark(int character) {
        // Unicode's five categories of letters and three of marks have adjacent numbers in Java.
        int category = character == Utf8.INVALID ? Character.UNASSIGNED : Character.getType(character);
        return category >= Character.UPPERCASE_LETTER && category <= Character.COMBINING_SPACING_MARK;
    }
}
