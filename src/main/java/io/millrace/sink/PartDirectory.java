package io.millrace.sink;

import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.List;

/**
 * A directory in Hadoop's layout. An old result is set aside, the new one takes its name, and only then is the old one
 * deleted.
 *
 * @param replacing whether a job's output that is there may be replaced
 * @param keepsParts false if the parts are only to be laid end to end, and so have one header between them
 */
public record PartDirectory(Location location, PartFormat partFormat, boolean replacing, boolean keepsParts)
        implements Destination {

    @Override
    public void prepare() throws IOException {
        Location aside = aside();
        if (aside.exists()) {
            if (holdsResult()) {
                aside.delete();
            } else {
                HadoopLayout.check(location, true);
                location.delete();
                aside.moveTo(location);
            }
        }
        HadoopLayout.check(location, replacing);
    }

    @Override
    public boolean holdsResult() throws IOException {
        return location.info().isPresent()
                && location.list().stream().anyMatch(entry -> entry.name().equals(HadoopLayout.SUCCESS));
    }

    @Override
    public void stage(List<Location> parts, Location staged) throws IOException {
        HadoopLayout.arrange(parts, staged, partFormat);
    }

    @Override
    public void publish(Location staged) throws IOException {
        prepare();
        if (staged instanceof LocalLocation local) {
            local.copyPermissionsFrom(location);
        }
        if (location.exists() && !location.list().isEmpty()) {
            location.moveTo(aside());
        }
        staged.moveTo(location);
        aside().delete();
    }

    private Location aside() {
        return location.sibling("." + location.name() + ".millrace-old");
    }
}
