package io.millrace.sink;

import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/**
 * A directory in Hadoop's layout that gains the parts of each publication, and never changes one.
 *
 * @param replacing whether a job's output may be there already
 */
public record GrowingDirectory(Location location, PartFormat partFormat, boolean replacing) implements Destination {
    @Override
    public boolean keepsParts() {
        return true;
    }

    @Override
    public void prepare() throws IOException {
        HadoopLayout.check(location, replacing);
    }

    /** Deletes the output of an earlier job, which new parts would otherwise be added to. */
    public void clear() throws IOException {
        if (location.exists()) {
            HadoopLayout.check(location, true);
            HadoopLayout.deleteIf(location, name -> true);
        }
    }

    @Override
    public boolean holdsResult() throws IOException {
        return location.child(HadoopLayout.SUCCESS).exists();
    }

    @Override
    public void stage(List<Location> parts, Location staged) throws IOException {
        HadoopLayout.arrange(parts, staged, partFormat);
    }

    @Override
    public void publish(Location staged) throws IOException {
        if (!staged.exists()) {
            return;
        }
        location.createDirectories();
        long number = HadoopLayout.highestNumber(location, HadoopLayout.PART);
        for (FileInfo part : staged.list().stream()
                .sorted(Comparator.comparing(FileInfo::name))
                .toList()) {
            if (!part.name().equals(HadoopLayout.SUCCESS)) {
                part.location().moveTo(location.child(HadoopLayout.partName(++number, partFormat)));
            }
        }
        if (!holdsResult()) {
            location.child(HadoopLayout.SUCCESS).create().close();
        }
        staged.delete();
    }
}
