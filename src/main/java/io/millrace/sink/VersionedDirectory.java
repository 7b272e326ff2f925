package io.millrace.sink;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.millrace.storage.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;

/**
 * A directory that gains {@code v000001/}, {@code v000002/} and on, each in Hadoop's layout, with {@code _LATEST}
 * naming the newest.
 *
 * @param replacing whether a job's output may be there already
 */
public record VersionedDirectory(Location location, PartFormat partFormat, boolean replacing) implements Destination {
    private static final int VERSIONS_KEPT = 3;

    @Override
    public boolean keepsParts() {
        return true;
    }

    @Override
    public void prepare() throws IOException {
        HadoopLayout.check(location, replacing);
    }

    @Override
    public boolean holdsResult() throws IOException {
        return location.child(HadoopLayout.LATEST).exists()
                && location.child(versionName(newest()))
                        .child(HadoopLayout.SUCCESS)
                        .exists();
    }

    @Override
    public void stage(List<Location> parts, Location staged) throws IOException {
        HadoopLayout.arrange(parts, staged, partFormat);
    }

    @Override
    public void publish(Location staged) throws IOException {
        location.createDirectories();
        if (staged.exists()) {
            staged.moveTo(location.child(versionName(versionFor(staged))));
        }
        long newest = newest();
        if (newest > 0) {
            pointAt(newest, staged.sibling(HadoopLayout.LATEST));
            HadoopLayout.deleteIf(location, name -> isObsolete(name, newest));
        }
    }

    /** The next, unless a move that took steps had begun to fill the newest. */
    private long versionFor(Location staged) throws IOException {
        long newest = newest();
        boolean begun = newest > 0
                && !staged.child(HadoopLayout.SUCCESS).exists()
                && (!HadoopLayout.isResult(location.child(versionName(newest)))
                        || HadoopLayout.highestNumber(staged, HadoopLayout.PART) < 0);
        return begun ? newest : newest + 1;
    }

    private void pointAt(long version, Location draft) throws IOException {
        draft.delete();
        try (OutputStream out = draft.create()) {
            out.write((versionName(version) + "\n").getBytes(US_ASCII));
        }
        draft.moveTo(location.child(HadoopLayout.LATEST));
    }

    /** Old versions, and the batch result that this directory may once have been. */
    private static boolean isObsolete(String name, long newest) {
        Matcher version = HadoopLayout.VERSION.matcher(name);
        return version.matches()
                ? Long.parseLong(version.group(1)) <= newest - VERSIONS_KEPT
                : name.equals(HadoopLayout.SUCCESS)
                        || HadoopLayout.PART.matcher(name).matches();
    }

    private long newest() throws IOException {
        return Math.max(0, HadoopLayout.highestNumber(location, HadoopLayout.VERSION));
    }

    private static String versionName(long version) {
        return String.format(Locale.ROOT, "v%06d", version);
    }
}
