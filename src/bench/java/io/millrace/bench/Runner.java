package io.millrace.bench;

import io.millrace.bench.InputStore.Reading;
import io.millrace.bench.Workload.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Times a workload's contenders in turns, so that a slow spell of the machine hits them alike. */
record Runner(Shell shell, InputStore store, Table table, int runs, double scale) {
    /** Adds a row for each peer, and tells whether every command ran and every answer agreed. */
    boolean run(Workload workload) throws IOException, InterruptedException {
        store.retainOnly(inputs(workload, 1));
        Reading reading = store.read(inputs(workload, 1));
        var ours = new Lane("millrace", workload.millrace(), inputs(workload, 1));
        List<Lane> lanes = new ArrayList<>(List.of(ours));
        for (Peer peer : workload.peers()) {
            lanes.add(new Lane("peer-" + lanes.size(), peer.contender(), inputs(workload, peer.share())));
        }
        for (int run = 0; run < runs; run++) {
            for (Lane lane : lanes) {
                if (!lane.isOutclassedAmong(lanes.subList(1, lanes.size()))) {
                    lane.runOnce(this);
                }
            }
        }

        boolean sound = ours.failure.isEmpty();
        if (workload.peers().isEmpty()) {
            table.row(workload.name(), reading, ours.result(), "", Optional.empty(), ours.failure.orElse(""));
        }
        for (int index = 0; index < workload.peers().size(); index++) {
            Peer peer = workload.peers().get(index);
            Lane theirs = lanes.get(index + 1);
            Optional<String> fault = fault(ours, theirs, peer.agreement());
            String verdict = fault.orElse(Table.words(peer.agreement()));
            boolean cutShort = theirs.failure.isEmpty() && theirs.measurements.size() < runs;
            String label = peer.contender().label() + (cutShort ? " (one run)" : "");
            table.row(workload.name(), reading, ours.result(), label, theirs.result(), verdict);
            sound &= fault.isEmpty();
        }
        return sound;
    }

    private List<Input> inputs(Workload workload, double share) {
        return workload.inputs().stream()
                .map(input -> input.scaled(scale * share))
                .toList();
    }

    private Optional<String> fault(Lane ours, Lane theirs, Agreement agreement) throws IOException {
        Optional<String> failure = theirs.failure.or(() -> ours.failure);
        if (failure.isPresent() || agreement.holds(answer(ours), answer(theirs))) {
            return failure;
        }
        return Optional.of("**answers differ**");
    }

    private Path answer(Lane lane) {
        return shell.directory().resolve(lane.directory).resolve("out");
    }

    /** One contender's runs. Each starts in an empty directory, and a failure ends them. */
    private static final class Lane {
        private static final double LONG_RUN_SECONDS = 20;

        private final String directory;
        private final Contender contender;
        private final List<Input> inputs;
        private final List<Measurement> measurements = new ArrayList<>();
        private Optional<String> failure = Optional.empty();

        Lane(String directory, Contender contender, List<Input> inputs) {
            this.directory = directory;
            this.contender = contender;
            this.inputs = inputs;
        }

        void runOnce(Runner runner) throws IOException, InterruptedException {
            if (failure.isPresent()) {
                return;
            }
            Shell shell = runner.shell.fresh(directory);
            for (Input input : inputs) {
                Path link = shell.directory().resolve(input.dataset().name());
                Files.createSymbolicLink(link, runner.store.get(input));
            }
            // Nobody is to pay for writing back what an earlier command left in the page cache.
            shell.run("sync -f .");
            // Nor for reading from disk, should the system have dropped the input during another's run.
            runner.store.read(inputs);
            try {
                measurements.add(contender.trial().run(shell));
                if (!Files.exists(runner.answer(this))) {
                    throw shell.failure("no output");
                }
            } catch (Failure e) {
                failure = Optional.of("**" + contender.label() + " failed**, " + e.getMessage());
            }
        }

        /** A peer that took minutes where another took seconds decides nothing, and is not worth repeating. */
        boolean isOutclassedAmong(List<Lane> peers) {
            return peers.contains(this)
                    && firstSeconds()
                            .anyMatch(own -> own > LONG_RUN_SECONDS
                                    && peers.stream()
                                            .flatMapToDouble(Lane::firstSeconds)
                                            .anyMatch(other -> 2 * other < own));
        }

        private DoubleStream firstSeconds() {
            return measurements.stream().limit(1).mapToDouble(Measurement::seconds);
        }

        Optional<Measurement> result() {
            return failure.isEmpty() ? Optional.of(Measurement.summarize(measurements)) : Optional.empty();
        }
    }
}
