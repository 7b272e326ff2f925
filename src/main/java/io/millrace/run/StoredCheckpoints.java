package io.millrace.run;

import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.state.IncrementalRemoteKeyedStateHandle;
import org.apache.flink.runtime.state.filesystem.FileStateHandle;

/** The directory of Flink's checkpoints, which all runs of one watch share. Flink does not search it, or tidy it. */
record StoredCheckpoints(Location directory) {
    private static final Pattern CHECKPOINT = Pattern.compile("chk-[0-9]{1,18}");
    private static final String METADATA = "_metadata";

    /** The newest complete checkpoint. */
    Optional<Location> newest() throws IOException {
        Location newest = null;
        for (FileInfo entry : entries(directory)) {
            if (CHECKPOINT.matcher(entry.name()).matches()
                    && isComplete(entry.location())
                    && (newest == null || numberOf(entry.location()) > numberOf(newest))) {
                newest = entry.location();
            }
        }
        return Optional.ofNullable(newest);
    }

    static boolean isComplete(Location checkpoint) throws IOException {
        return checkpoint.child(METADATA).exists();
    }

    /** Fails unless the checkpoint is whole, and then deletes whatever killed runs have left beside it. */
    void keepOnly(Location checkpoint) throws IOException {
        Set<String> needed = new HashSet<>();
        for (FileStateHandle handle : filesOf(checkpoint)) {
            Location file = Location.of(handle.getFilePath().toString());
            if (file.info().filter(info -> info.size() == handle.getStateSize()).isEmpty()) {
                throw new IOException(file + " is missing or cut off");
            }
            needed.add(file.name());
        }
        for (FileInfo entry : entries(directory)) {
            if (CHECKPOINT.matcher(entry.name()).matches() && !entry.location().equals(checkpoint)) {
                entry.location().delete();
            }
        }
        for (FileInfo entry : entries(directory.child("shared"))) {
            if (!needed.contains(entry.name())) {
                entry.location().delete();
            }
        }
    }

    private static List<FileStateHandle> filesOf(Location checkpoint) throws IOException {
        try (DataInputStream in = new DataInputStream(
                new BufferedInputStream(checkpoint.child(METADATA).read(0)))) {
            return Checkpoints.loadCheckpointMetadata(in, Checkpoints.class.getClassLoader(), checkpoint.address())
                    .getOperatorStates()
                    .stream()
                    .flatMap(operator -> operator.getStates().stream())
                    .flatMap(task -> task.getManagedKeyedState().stream())
                    .flatMap(keyed -> keyed instanceof IncrementalRemoteKeyedStateHandle rocks
                            ? rocks.streamSubHandles()
                            : Stream.empty())
                    .flatMap(handle -> handle instanceof FileStateHandle file ? Stream.of(file) : Stream.empty())
                    .toList();
        } catch (IOException | RuntimeException e) {
            throw new IOException(checkpoint.child(METADATA) + " cannot be read as a checkpoint", e);
        }
    }

    private static long numberOf(Location checkpoint) {
        return Long.parseLong(checkpoint.name().substring("chk-".length()));
    }

    private static List<FileInfo> entries(Location parent) throws IOException {
        return parent.exists() ? parent.list() : List.of();
    }
}
