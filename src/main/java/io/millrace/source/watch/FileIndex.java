package io.millrace.source.watch;

import io.millrace.core.Text;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Known files, to be looked up by the name of a new one. An idle watch looks nothing up, so names are indexed late. */
final class FileIndex {
    private final Map<Text, KnownFile> byPlace = new LinkedHashMap<>();
    private final Map<String, List<KnownFile>> byKey = new HashMap<>();
    private final Deque<KnownFile> unindexed = new ArrayDeque<>();

    void add(KnownFile file) {
        byPlace.put(file.place(), file);
        unindexed.add(file);
    }

    void remove(KnownFile file) {
        byPlace.remove(file.place());
    }

    boolean contains(KnownFile file) {
        return byPlace.containsKey(file.place());
    }

    Collection<KnownFile> all() {
        return byPlace.values();
    }

    boolean isAt(Location location) {
        return find("path " + location).findAny().isPresent();
    }

    /** The files that one may be, or be a rotation of. Those of which most has been read come first. */
    List<KnownFile> relativesOf(FileInfo file) {
        Stream<KnownFile> rotated = Stems.originsOf(file.location()).stream()
                .flatMap(origin -> Stream.concat(find("stem " + origin), find("path " + origin)));
        return Stream.concat(find("path " + file.location()).filter(known -> known.mayBe(file)), rotated)
                .sorted(Comparator.comparingLong(
                        known -> -known.progress().seen().length()))
                .toList();
    }

    /** The plain files that a copy may be being made from. An archive may have the next number already. */
    List<KnownFile> originalsOf(Probe copy) {
        Location location = copy.file().info().location();
        return Stems.originsOf(location).stream()
                .flatMap(origin -> Stream.concat(
                        find("path " + origin),
                        Stems.isArchive(location) ? find(copy.length() + " " + origin) : Stream.empty()))
                .filter(known -> !Stems.isArchive(known.info().location()))
                .toList();
    }

    private Stream<KnownFile> find(String key) {
        while (!unindexed.isEmpty()) {
            index(unindexed.remove());
        }
        return byKey.getOrDefault(key, List.of()).stream().filter(this::contains);
    }

    private void index(KnownFile file) {
        Set<String> keys = new HashSet<>(Set.of("path " + file.info().location()));
        for (String stem : file.stems()) {
            keys.add("stem " + stem);
            keys.add(file.progress().seen().length() + " " + stem);
        }
        keys.forEach(
                key -> byKey.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(file));
    }
}
