package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Slice;
import io.millrace.core.Text;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Needs;
import io.millrace.format.Regex;
import io.millrace.format.Utf8;
import io.millrace.pipeline.Job;
import io.millrace.pipeline.MapContext;
import io.millrace.pipeline.Mapper;
import io.millrace.pipeline.Stage;
import java.util.List;

/**
 * The rows that match any one pattern, in input order. With no pattern, it keeps every row that passes the input's
 * conditions.
 *
 * @param wholeRows texts that a row may equal
 * @param substrings texts that a row may hold
 * @param regexes expressions that may be found in a row, in RE2's syntax
 * @param inverted whether to keep the rows that match none instead
 */
public record Filter(
        List<String> wholeRows, List<String> substrings, List<String> regexes, boolean ignoreCase, boolean inverted)
        implements Job {
    public static final Filter ALL = new Filter(List.of(), List.of(), List.of(), false, false);

    public Filter {
        // A bad one is refused here, before any work.
        regexes.forEach(regex -> new Regex(regex, ignoreCase));
    }

    public static Filter containing(String... substrings) {
        return new Filter(List.of(), List.of(substrings), List.of(), false, false);
    }

    public static Filter matching(String... regexes) {
        return new Filter(List.of(), List.of(), List.of(regexes), false, false);
    }

    public boolean hasPatterns() {
        return !wholeRows.isEmpty() || !substrings.isEmpty() || !regexes.isEmpty();
    }

    @Override
    public String name() {
        return "filter";
    }

    @Override
    public List<Needs> needs() {
        return List.of(Needs.wholeRows());
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return Heading.ofRows(leads.get(0));
    }

    @Override
    public Mapper newMapper(MapContext context) {
        Patterns patterns = new Patterns(this);
        boolean keepsAll = !hasPatterns();
        return (input, rows) -> {
            for (int index = 0; index < rows.size(); index++) {
                if (keepsAll || patterns.match(rows.row(index)) != inverted) {
                    context.keep(rows, index);
                } else {
                    rows.countFiltered(1);
                }
            }
        };
    }

    @Override
    public List<Stage> stages() {
        return List.of();
    }

    private static final class Patterns {
        private final boolean lowers;
        private final Slice[] wholeRows;
        private final Slice[] substrings;
        private final Regex[] regexes;
        private final ByteBuilder lowered = new ByteBuilder();

        Patterns(Filter filter) {
            lowers = filter.ignoreCase && filter.wholeRows.size() + filter.substrings.size() > 0;
            wholeRows = filter.wholeRows.stream().map(this::prepare).toArray(Slice[]::new);
            substrings = filter.substrings.stream().map(this::prepare).toArray(Slice[]::new);
            regexes = filter.regexes.stream()
                    .map(regex -> new Regex(regex, filter.ignoreCase))
                    .toArray(Regex[]::new);
        }

        private Slice prepare(String pattern) {
            Slice bytes = Text.of(pattern).slice();
            return lowers ? Utf8.foldCase(bytes, new ByteBuilder()) : bytes;
        }

        boolean match(Slice row) {
            Slice text = lowers ? Utf8.foldCase(row, lowered) : row;
            for (Slice wholeRow : wholeRows) {
                if (text.hasSameBytes(wholeRow)) {
                    return true;
                }
            }
            for (Slice substring : substrings) {
                if (text.contains(substring)) {
                    return true;
                }
            }
            for (Regex regex : regexes) {
                if (regex.isFoundIn(row)) {
                    return true;
                }
            }
            return false;
        }
    }
}
