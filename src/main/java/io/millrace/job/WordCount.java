package io.millrace.job;

import io.millrace.core.Text;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.WordRule;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;

/**
 * Counts words: {@code word count}.
 *
 * @param letters whether a word is a run of Unicode letters and marks, rather than a run between blanks
 * @param stopWords text whose words are not counted
 */
public record WordCount(boolean letters, boolean ignoreCase, Text stopWords, Frequencies frequencies) implements Job {
    public WordCount() {
        this(false, false, Text.EMPTY, Frequencies.ALL);
    }

    WordRule rule() {
        return letters ? WordRule.LETTERS : WordRule.BETWEEN_BLANKS;
    }

    @Override
    public String name() {
        return "count words";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.words(rule()));
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.built(leads.get(0), List.of(), "word", "count");
    }

    @Override
    public Mapper newMapper(MapContext context) {
        return new WordMapper(this, context);
    }

    @Override
    public List<Stage> stages() {
        return frequencies.stages(1);
    }
}
