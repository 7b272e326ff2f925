package io.millrace.sink;

import io.millrace.core.MillraceException;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A directory of {@code part-r-00000} and on, which is a result only while it holds {@code _SUCCESS}. */
final class HadoopLayout {
    static final String SUCCESS = "_SUCCESS";
    static final String LATEST = "_LATEST";
    static final Pattern VERSION = Pattern.compile("v([0-9]{6,})");
    static final Pattern PART = Pattern.compile("part-(?:[mr]-)?([0-9]{5,})(\\.[a-z0-9]+)?");

    private static final Pattern OTHER_OUTPUT = Pattern.compile("_SUCCESS|_LATEST|\\.(part-.*|_SUCCESS)\\.crc");

    private HadoopLayout() {}

    static String partName(long number, PartFormat format) {
        return String.format(Locale.ROOT, "part-r-%05d%s", number, format.suffix());
    }

    static void arrange(List<Location> parts, Location directory, PartFormat format) throws IOException {
        directory.createDirectories();
        for (int number = 0; number < parts.size(); number++) {
            parts.get(number).moveTo(directory.child(partName(number, format)));
        }
        directory.child(SUCCESS).create().close();
    }

    /** Refuses a place that is not empty or, where it may be replaced, that holds anything but a job's output. */
    static void check(Location directory, boolean replacing) throws IOException {
        Optional<FileInfo> info = directory.info();
        if (info.isEmpty()) {
            return;
        }
        if (info.get().kind() != FileInfo.Kind.DIRECTORY) {
            throw MillraceException.wrongCall(directory + " is a file: -O writes a directory, and -o one file");
        }
        for (FileInfo entry : directory.list()) {
            if (isOurs(entry.name())) {
                continue;
            }
            if (!replacing) {
                throw MillraceException.wrongCall(directory + " is not empty; --overwrite replaces a job's output");
            }
            if (entry.kind() == FileInfo.Kind.DIRECTORY
                    && VERSION.matcher(entry.name()).matches()) {
                check(entry.location(), true);
            } else if (entry.kind() != FileInfo.Kind.FILE || !isOutput(entry.name())) {
                throw MillraceException.wrongCall(
                        directory + " holds " + entry.name() + ", which is no job's output, so it is not replaced");
            }
        }
    }

    /** Whether a name is that of a workspace, a lock or the like. */
    static boolean isOurs(String name) {
        return name.startsWith(".") && name.contains(".millrace-");
    }

    static boolean isResult(Location directory) throws IOException {
        return directory
                        .info()
                        .filter(info -> info.kind() == FileInfo.Kind.DIRECTORY)
                        .isPresent()
                && directory.child(SUCCESS).exists();
    }

    /** The marker goes first, so that what a kill leaves of the directory cannot pass for a result. */
    static void discard(Location directory) throws IOException {
        directory.child(SUCCESS).delete();
        directory.delete();
    }

    private static boolean isOutput(String name) {
        return PART.matcher(name).matches() || OTHER_OUTPUT.matcher(name).matches();
    }

    /** The highest number among the names of a directory that match, or -1. */
    static long highestNumber(Location directory, Pattern names) throws IOException {
        return directory.list().stream()
                .map(entry -> names.matcher(entry.name()))
                .filter(name -> name.matches())
                .mapToLong(name -> Long.parseLong(name.group(1)))
                .max()
                .orElse(-1);
    }

    static void deleteIf(Location directory, Predicate<String> names) throws IOException {
        for (FileInfo entry : directory.list()) {
            if (names.test(entry.name())) {
                entry.location().delete();
            }
        }
    }
}
