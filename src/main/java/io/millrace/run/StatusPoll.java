package io.millrace.run;

import io.millrace.pipeline.Status;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Learns of a watch's rounds from the files that its committers leave. */
final class StatusPoll {
    private final List<Location> files;
    private final List<Optional<Long>> initialStamps = new ArrayList<>();
    private Optional<Long> lastStamp;
    private boolean answered;

    /** Must be made before the job starts, to tell its rounds from those of the run before. */
    StatusPoll(List<Location> files) throws IOException {
        this.files = files;
        for (Location file : files) {
            initialStamps.add(Status.read(file).map(Status::stamp));
        }
        lastStamp = initialStamps.get(0);
    }

    /** The status of the result, if it is new. The first is held back until every destination has one. */
    Optional<Status> next() throws IOException {
        for (int index = 1; !answered && index < files.size(); index++) {
            if (Status.read(files.get(index)).map(Status::stamp).equals(initialStamps.get(index))) {
                return Optional.empty();
            }
        }
        Optional<Status> status =
                Status.read(files.get(0)).filter(read -> !lastStamp.equals(Optional.of(read.stamp())));
        if (status.isPresent()) {
            lastStamp = status.map(Status::stamp);
            answered = true;
        }
        return status;
    }

    boolean hasAnswered() {
        return answered;
    }
}
