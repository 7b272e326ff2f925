package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.runtime.Engine;
import io.millrace.sink.Destination;
import io.millrace.source.Glob;
import io.millrace.source.Input;
import io.millrace.source.InputFile;
import io.millrace.source.Root;
import io.millrace.source.Survey;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Refuses, before any work, an output that would destroy an input or be read as one. */
final class OutputGuard {
    private OutputGuard() {}

    /** A path with its links resolved, so that the result replaces what a link points to and not the link. */
    static Location resolve(String path) {
        try {
            return Location.of(path).canonical();
        } catch (IOException e) {
            throw MillraceException.failure(path, e);
        }
    }

    /** Checks each destination against the inputs and the others, and then {@link Destination#prepare prepares} it. */
    static void prepare(List<Destination> destinations, List<Input> inputs, List<Survey> surveys) {
        for (Destination destination : destinations) {
            Location output = destination.location();
            try {
                if (destinations.stream()
                                .filter(other -> other.location().isWithin(output))
                                .count()
                        > 1) {
                    throw MillraceException.wrongCall(
                            "the result and the rejects need separate places, not both " + output);
                }
                checkApart(output, inputs, surveys);
                destination.prepare();
            } catch (IOException e) {
                throw MillraceException.failure(output.toString(), e);
            }
        }
    }

    /** The client writes the summary, when the job has ended. */
    static void checkSummary(
            Request request, Engine engine, List<Destination> destinations, List<Input> inputs, List<Survey> surveys) {
        if (request.summary() == null) {
            return;
        }
        if (engine.isDetached()) {
            throw MillraceException.wrongCall("--summary needs a client that waits for the job, so not 'flink run -d'");
        }
        String path = request.summary().toString();
        if (BatchRun.isDevice(path)) {
            return;
        }
        Location summary = resolve(path);
        if (destinations.stream()
                .map(Destination::location)
                .anyMatch(output -> summary.isWithin(output) || output.isWithin(summary))) {
            throw MillraceException.wrongCall("the summary and the output need separate places, not both " + summary);
        }
        try {
            checkApart(summary, inputs, surveys);
        } catch (IOException e) {
            throw MillraceException.failure(path, e);
        }
    }

    private static void checkApart(Location output, List<Input> inputs, List<Survey> surveys) throws IOException {
        for (Input input : inputs) {
            for (Root root : input.roots()) {
                check(output, root);
            }
        }
        checkLinks(output, surveys);
    }

    private static void check(Location output, Root root) throws IOException {
        if (Glob.reaches(root, output) || root.location().canonical().isWithin(output)) {
            throw overlap(output, root.name());
        }
    }

    /** A link inside an input directory can lead into the output. */
    private static void checkLinks(Location output, List<Survey> surveys) throws IOException {
        Optional<FileInfo> existing = output.info();
        if (existing.isEmpty()) {
            return;
        }
        for (Survey survey : surveys) {
            for (InputFile file : survey.files()) {
                if (file.info().location().canonical().isWithin(output)) {
                    throw overlap(output, file.name());
                }
            }
        }
    }

    private static MillraceException overlap(Location output, String input) {
        return MillraceException.wrongCall("the output " + output + " is, holds or lies inside the input " + input);
    }
}
