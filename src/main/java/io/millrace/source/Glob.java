package io.millrace.source;

import io.millrace.core.MillraceException;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.PatternSyntaxException;

/** Expands {@code *}, {@code ?}, {@code [a-z]} and <code>{a,b}</code> within a name, and {@code **} across names. */
public final class Glob {
    private static final String ANY_DEPTH = "**";

    private final List<String> patterns;
    private final List<Match> matches = new ArrayList<>();
    private final Set<String> descended = new HashSet<>();

    /** A path that matched, and its name as the user would spell it. */
    record Match(String name, FileInfo info) {}

    private Glob(List<String> patterns) {
        this.patterns = patterns;
    }

    public static boolean isPattern(String path) {
        return path.chars().anyMatch(character -> "*?[{".indexOf(character) >= 0);
    }

    /** Whether a root reaches a location that need not exist yet: names it, holds it, or would match it. */
    public static boolean reaches(Root root, Location location) throws IOException {
        if (!isPattern(root.name()) || root.location().exists()) {
            return location.isWithin(root.location().canonical());
        }
        List<String> patterns = patternsOf(root);
        Location base = baseOf(root, patterns).canonical();
        PathMatcher matcher = matcher(String.join("/", patterns).replace("**/", "{,**/}"));
        for (Location inner = location; inner.isWithin(base) && !inner.equals(base); inner = inner.parent()) {
            if (matcher.matches(Path.of(base.toString()).relativize(Path.of(inner.toString())))) {
                return true;
            }
        }
        return false;
    }

    static List<Match> expand(Root root) throws IOException {
        List<String> patterns = patternsOf(root);
        Glob glob = new Glob(patterns);
        Optional<FileInfo> base = baseOf(root, patterns).info();
        if (base.isPresent()) {
            glob.descend(root.name().substring(0, patternStart(root.name())), base.get(), 0);
        }
        return glob.matches;
    }

    /** The names from the first that is a pattern. */
    private static List<String> patternsOf(Root root) {
        return List.of(root.name().substring(patternStart(root.name())).split("/+", 0));
    }

    private static int patternStart(String path) {
        int start = 0;
        for (int slash; (slash = path.indexOf('/', start)) >= 0 && !isPattern(path.substring(start, slash)); ) {
            start = slash + 1;
        }
        return start;
    }

    private static Location baseOf(Root root, List<String> patterns) {
        Location base = root.location();
        for (int level = 0; level < patterns.size(); level++) {
            base = base.parent();
        }
        return base;
    }

    private void descend(String name, FileInfo info, int level) throws IOException {
        if (level == patterns.size()) {
            matches.add(new Match(name, info));
            return;
        }
        if (info.kind() != FileInfo.Kind.DIRECTORY || !descended.add(level + info.identity())) {
            return;
        }
        String pattern = patterns.get(level);
        boolean anyDepth = pattern.equals(ANY_DEPTH);
        if (anyDepth) {
            descend(name, info, level + 1);
        }
        PathMatcher matcher = matcher(pattern);
        for (FileInfo entry : info.location().list()) {
            // As in a shell, only a pattern that looks hidden itself finds hidden names.
            boolean visible = !Listing.isPassedOver(entry.name()) || Listing.isPassedOver(pattern);
            if (visible && matcher.matches(Path.of(entry.name()))) {
                descend(join(name, entry.name()), entry, anyDepth ? level : level + 1);
            }
        }
    }

    private static PathMatcher matcher(String pattern) {
        try {
            return FileSystems.getDefault().getPathMatcher("glob:" + pattern);
        } catch (PatternSyntaxException e) {
            throw MillraceException.wrongCall(pattern + ": no such file, and no valid glob: " + e.getDescription());
        }
    }

    public static String join(String directory, String name) {
        return directory.isEmpty() || directory.endsWith("/") ? directory + name : directory + "/" + name;
    }
}
