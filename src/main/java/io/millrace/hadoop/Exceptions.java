package io.millrace.hadoop;

import io.millrace.core.MillraceException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Puts what a user's program throws into one line. */
public final class Exceptions {
    private static final Pattern NOT_THE_PROGRAM = Pattern.compile(
            "(java|javax|jdk|sun|io\\.millrace|org\\.apache\\.flink|org\\.apache\\.hadoop(?!\\.examples))\\..*");

    private Exceptions() {}

    /** The exception, its deepest cause, and the place in the program's own code that is nearest to that. */
    public static String describe(Throwable thrown) {
        if (thrown instanceof MillraceException ours) {
            return String.valueOf(ours.getMessage());
        }
        List<Throwable> chain = ExceptionUtils.getThrowableList(thrown);
        Throwable root = chain.get(chain.size() - 1);
        String words = thrown.toString().contains(root.toString()) ? thrown.toString() : thrown + ", caused by " + root;
        return words.strip().replaceAll("\\s*\\R\\s*", " ")
                + Arrays.stream(root.getStackTrace())
                        .filter(frame ->
                                !NOT_THE_PROGRAM.matcher(frame.getClassName()).matches())
                        .findFirst()
                        .map(frame -> ", at " + frame)
                        .orElse("");
    }
}
