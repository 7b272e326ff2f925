package io.millrace.run;

import io.millrace.core.MillraceException;
import io.millrace.format.Layout;
import io.millrace.pipeline.Mode;
import io.millrace.pipeline.Plan;
import io.millrace.runtime.Engine;
import io.millrace.sink.Destination;
import io.millrace.sink.GrowingDirectory;
import io.millrace.sink.SingleFile;
import io.millrace.sink.VersionedDirectory;
import io.millrace.sink.Workspace;
import io.millrace.source.Glob;
import io.millrace.source.Input;
import io.millrace.source.InputFile;
import io.millrace.source.Listing;
import io.millrace.source.Root;
import io.millrace.source.Survey;
import io.millrace.storage.FileInfo;
import io.millrace.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks a request for a watch, and works out its plan and its places. It changes nothing. */
record WatchSetup(
        Request request,
        WatchOptions options,
        Plan plan,
        List<Survey> surveys,
        List<Destination> destinations,
        Location state) {
    static WatchSetup of(Request request, WatchOptions options, Engine engine) {
        if (options.once() && engine.isDetached()) {
            throw MillraceException.wrongCall("--once needs a client that waits for it, so not 'flink run -d'");
        }
        Plan plan = Planner.plan(request, options.append() ? Mode.APPEND : Mode.WATCH, WatchSetup::rootOf);
        List<Destination> destinations = new ArrayList<>(List.of(destinationOf(request.output(), options, engine)));
        if (request.rejects() != null) {
            destinations.add(fileAt(request.rejects()));
        }
        Location output = destinations.get(0).location();
        Location state = options.state() != null
                ? OutputGuard.resolve(options.state())
                : output.sibling("." + Workspace.stemOf(output) + ".millrace-state");
        List<Survey> surveys = IntStream.range(0, plan.inputs().size())
                .mapToObj(index -> new Survey(
                        Listing.ofChanging(index, plan.inputs().get(index).roots()), Layout.EMPTY))
                .toList();
        WatchSetup setup = new WatchSetup(request, options, plan, surveys, List.copyOf(destinations), state);
        try {
            setup.checkPlaces(engine);
        } catch (IOException e) {
            throw MillraceException.failure(state.toString(), e);
        }
        return setup;
    }

    /** However a path is spelled, it names the same root. A link to a file is followed afresh each time. */
    static Root rootOf(String path) {
        Location location = Location.of(path);
        if (path.equals(Dataset.STANDARD_INPUT) || Pipes.isPipe(location)) {
            throw MillraceException.wrongCall(
                    "--watch needs directories or files; it cannot follow standard input or a pipe");
        }
        try {
            Optional<FileInfo> info = location.info();
            if (info.isEmpty() && !Glob.isPattern(path)) {
                throw MillraceException.wrongCall(path + ": no such file or directory");
            }
            boolean directory = info.filter(found -> found.kind() == FileInfo.Kind.DIRECTORY)
                    .isPresent();
            return new Root(
                    path,
                    directory
                            ? location.canonical()
                            : location.parent().canonical().child(location.name()));
        } catch (IOException e) {
            throw MillraceException.failure(path, e);
        }
    }

    /** Each publication replaces the last. What is there before the first is for {@link #guard} to judge. */
    private static Destination destinationOf(Output output, WatchOptions options, Engine engine) {
        if (output instanceof Output.Directory directory) {
            Location location = OutputGuard.resolve(directory.path());
            return options.append()
                    ? new GrowingDirectory(location, directory.format(), true)
                    : new VersionedDirectory(location, directory.format(), true);
        }
        if (options.append()) {
            throw MillraceException.wrongCall("--append adds parts to a directory, so it needs -O DIR");
        }
        if (output instanceof Output.File file) {
            return fileAt(file.path());
        }
        if (!engine.isEmbedded()) {
            throw MillraceException.wrongCall(
                    "on a cluster a job needs -o FILE or -O DIR, at a path that every machine sees");
        }
        return new SingleFile(Location.of(engine.scratchDirectory().resolve("result")), true);
    }

    private static Destination fileAt(String path) {
        if (BatchRun.isDevice(path)) {
            throw MillraceException.wrongCall("a watch replaces its output, so " + path + " must be an ordinary file");
        }
        return new SingleFile(OutputGuard.resolve(path), true);
    }

    private void checkPlaces(Engine engine) throws IOException {
        for (Input input : plan.inputs()) {
            for (Root root : input.roots()) {
                if (Glob.reaches(root, state) && !Listing.isPassedOver(state.name())) {
                    throw MillraceException.wrongCall("the state " + state + " lies inside the input " + root.name());
                }
            }
        }
        if (destinations.stream()
                .anyMatch(output ->
                        state.isWithin(output.location()) || output.location().isWithin(state))) {
            throw MillraceException.wrongCall("the state and the output need separate places, not both " + state);
        }
        OutputGuard.checkSummary(request, engine, destinations, plan.inputs(), surveys);
        OutputGuard.prepare(destinations, plan.inputs(), surveys);
    }

    /** Refuses to replace what this watch did not write, unless the user allows it. */
    void guard(StateDirectory directory) throws IOException {
        for (int index = 0; index < destinations.size(); index++) {
            Destination destination = destinations.get(index);
            if (!request.overwrite() && !directory.owns(index, destination)) {
                Location location = destination.location();
                (destination.keepsParts()
                                ? new VersionedDirectory(location, destination.partFormat(), false)
                                : new SingleFile(location, false))
                        .prepare();
            }
        }
    }

    /** Refuses a column that the first files lack, as a batch run does. */
    void checkColumns() {
        plan.check(surveys.stream()
                .map(survey -> survey.files().stream()
                        .findFirst()
                        .map(this::layoutIfSure)
                        .orElse(Layout.EMPTY))
                .toList());
    }

    /** A file that may be half-written is left to the job. */
    private Layout layoutIfSure(InputFile file) {
        Input input = plan.inputs().get(file.input());
        try {
            Layout layout = input.container().layoutOf(file, input.reading());
            return layout.hasNames() && file.info().size() > layout.headerRow().length() ? layout : Layout.EMPTY;
        } catch (MillraceException e) {
            return Layout.EMPTY;
        }
    }

    String purpose() {
        return Purpose.of(plan, destinations.get(0));
    }
}
