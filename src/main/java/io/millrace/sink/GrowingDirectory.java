package io.millrace.sink;

import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A directory in Hadoop's layout that gains the parts of each publication, and never changes one.
 *
 * @param replacing whether a job's output may be there already
 */
public record GrowingDirectory(Location location, PartFormat partFormat, boolean replacing) implements Destination {
    private static final String FIRST = "_FIRST-";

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
        long first = firstNumber(staged);
        for (FileInfo part : staged.list().stream()
                .sorted(Comparator.comparing(FileInfo::name))
                .toList()) {
            Matcher name = HadoopLayout.PART.matcher(part.name());
            if (name.matches()) {
                long number = first + Long.parseLong(name.group(1));
                part.location().moveTo(location.child(HadoopLayout.partName(number, partFormat)));
            }
        }
        if (!holdsResult()) {
            location.child(HadoopLayout.SUCCESS).create().close();
        }
        staged.delete();
    }

    /** It is noted among the staged parts, so that one which a crash left in both places is not added twice. */
    private long firstNumber(Location staged) throws IOException {
        long first = HadoopLayout.highestNumber(staged, Pattern.compile(FIRST + "([0-9]+)"));
        if (first < 0) {
            first = HadoopLayout.highestNumber(location, HadoopLayout.PART) + 1;
            staged.child(FIRST + first).create().close();
        }
        return first;
    }
}
