package io.millrace.cli;

import io.millrace.core.MillraceException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a call that cannot be parsed into one line, with what the user probably meant. */
final class Suggestions {
    /** What other tools call our commands. */
    private static final Map<String, String> SYNONYMS = Map.of(
            "wc", "wordcount",
            "uniq", "dedup",
            "distinct", "dedup",
            "grep", "filter",
            "mean", "avg",
            "average", "avg",
            "sum", "stats",
            "groupby", "stats",
            "knn", "nearest",
            "version", "--version");

    private Suggestions() {}

    static MillraceException explain(ParameterException failure) {
        CommandSpec command = failure.getCommandLine().getCommandSpec();
        String help = "see '" + command.qualifiedName() + " --help'";
        if (!(failure instanceof UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return MillraceException.wrongCall(failure.getMessage() + "; " + help);
        }
        String word = unmatched.getUnmatched().get(0);
        boolean isOption = word.startsWith("-");
        Optional<String> meant = isOption
                ? closest(word.replaceAll("=.*", ""), command.optionsMap().keySet())
                : closest(
                                SYNONYMS.getOrDefault(word, word),
                                command.subcommands().keySet())
                        .or(() -> Optional.ofNullable(SYNONYMS.get(word)));
        String kind = isOption ? "option" : command.parent() == null ? "command" : "argument";
        return MillraceException.wrongCall("unknown " + kind + " '" + word + "'; "
                + meant.map(name -> "did you mean " + name + "?").orElse(help));
    }

    /** The name that the word begins, or that is a slip or two away. Any short option is one slip from all the others. */
    private static Optional<String> closest(String word, Collection<String> names) {
        String typed = word.toLowerCase(Locale.ROOT);
        ToIntFunction<String> slips =
                name -> LevenshteinDistance.getDefaultInstance().apply(typed, name);
        return names.stream()
                .filter(name -> typed.length() > 2)
                .filter(name -> name.startsWith(typed) || slips.applyAsInt(name) <= Math.min(2, typed.length() / 2))
                .min(Comparator.comparingInt(slips));
    }
}
