package io.millrace.source;

import io.millrace.core.ByteBuilder;
import io.millrace.core.MillraceException;
import io.millrace.core.Text;
import io.millrace.storage.FileInfo;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the files of an input, each once, in input order: by argument, then by the bytes of the path. */
public final class Listing {
    private final int input;
    private final boolean changing;
    private final Set<String> directoriesSeen = new HashSet<>();
    private final List<InputFile> found = new ArrayList<>();
    private int rootIndex;

    private Listing(int input, boolean changing) {
        this.input = input;
        this.changing = changing;
    }

    /** Lists files that are expected to stay put. A root that names nothing is a wrong call. */
    public static List<InputFile> ofFixed(int input, List<Root> roots) {
        return new Listing(input, false).list(roots);
    }

    /** Lists files that come and go. Only a directory that is gone is an error. */
    public static List<InputFile> ofChanging(int input, List<Root> roots) {
        return new Listing(input, true).list(roots);
    }

    /** Whether a name is that of a hidden, temporary or half-copied file. */
    public static boolean isPassedOver(String name) {
        return Stream.of(".", "_", "~$").anyMatch(name::startsWith)
                || Stream.of(".tmp", ".part", "._COPYING_").anyMatch(name::endsWith);
    }

    private List<InputFile> list(List<Root> roots) {
        for (Root root : roots) {
            try {
                addRoot(root);
            } catch (IOException e) {
                throw MillraceException.failure(root.name(), e);
            }
            rootIndex++;
        }
        found.sort(Comparator.comparing(InputFile::place));
        Set<String> seen = new HashSet<>();
        return found.stream().filter(file -> seen.add(file.info().identity())).toList();
    }

    private void addRoot(Root root) throws IOException {
        Optional<FileInfo> literal = root.location().info();
        if (literal.isPresent()) {
            add(root.name(), literal.get());
            return;
        }
        boolean glob = Glob.isPattern(root.name());
        List<Glob.Match> matches = glob ? Glob.expand(root) : List.of();
        if (matches.isEmpty() && !changing) {
            throw MillraceException.wrongCall(
                    root.name() + (glob ? ": no file matches" : ": no such file or directory"));
        }
        for (Glob.Match match : matches) {
            add(match.name(), match.info());
        }
    }

    private void add(String name, FileInfo info) {
        switch (info.kind()) {
            case FILE -> {
                ByteBuilder place = new ByteBuilder().appendBigEndian(rootIndex, Integer.BYTES);
                found.add(new InputFile(
                        input, name, info, Text.of(place.append(Text.of(name).slice()))));
            }
            case DIRECTORY -> addDirectory(name, info);
            case STREAM -> refuse(name + ": not a regular file; a pipe is read only if it is named outright");
            case BROKEN_LINK -> refuse(name + ": the symbolic link leads nowhere, or in a loop");
        }
    }

    private void addDirectory(String name, FileInfo directory) {
        if (!directoriesSeen.add(directory.identity())) {
            return;
        }
        try {
            directory.location().list().stream()
                    .filter(entry -> !isPassedOver(entry.name()))
                    .sorted(Comparator.comparing(entry -> entry.location().toString()))
                    .forEach(entry -> add(Glob.join(name, entry.name()), entry));
        } catch (IOException e) {
            if (!(changing && e instanceof NoSuchFileException)) {
                throw MillraceException.failure(name, e);
            }
        }
    }

    private void refuse(String message) {
        if (!changing) {
            throw MillraceException.wrongCall(message);
        }
    }
}
