package io.millrace.source.watch;

import io.millrace.source.Glob;
import io.millrace.storage.Compression;
import io.millrace.storage.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names that rotation gives a file. It adds a number or a date, at the end or before the extension, and perhaps a
 * codec's suffix. It may also move the file into a directory beside it.
 */
final class Stems {
    private static final Pattern MARK = Pattern.compile("[._-]([0-9][0-9._:T-]*|old|bak)");
    private static final Pattern GENERATION = Pattern.compile("(?<=.)\\.[0-9]+$");

    private Stems() {}

    /** What stays of a path through further rotations: {@code app.log} of {@code app.log.2.gz}. */
    static String of(Location file) {
        return Glob.join(
                file.parent().toString(), GENERATION.matcher(bareName(file)).replaceFirst(""));
    }

    /** The paths that this one may be a rotation of. */
    static List<String> originsOf(Location file) {
        String bare = bareName(file);
        List<String> names = new ArrayList<>(bare.equals(file.name()) ? List.of() : List.of(bare));
        for (int end : new int[] {bare.length(), bare.lastIndexOf('.')}) {
            for (int start = 1; start < end; start++) {
                if (MARK.matcher(bare).region(start, end).matches()) {
                    names.add(bare.substring(0, start) + bare.substring(end));
                }
            }
        }
        return Stream.of(file.parent(), file.parent().parent())
                .flatMap(directory -> names.stream().map(name -> Glob.join(directory.toString(), name)))
                .toList();
    }

    static boolean isArchive(Location file) {
        return Compression.forName(file.name()) != Compression.NONE;
    }

    private static String bareName(Location file) {
        String name = file.name();
        return name.substring(
                0, name.length() - Compression.forName(name).suffix().length());
    }
}
