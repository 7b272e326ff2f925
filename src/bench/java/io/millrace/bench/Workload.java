package io.millrace.bench;

import java.util.List;
import java.util.stream.Stream;

/** A job for Millrace, and the peers that it is timed against. */
record Workload(String name, List<Input> inputs, Contender millrace, List<Peer> peers) {
    /** A contender that gets the given share of each input. */
    record Peer(Contender contender, Agreement agreement, double share) {}

    /** A workload that has yet to be given its command. */
    record Draft(String name, List<Input> inputs) {
        Workload running(Contender millrace) {
            return new Workload(name, inputs, millrace, List.of());
        }
    }

    static Draft named(String name, Input... inputs) {
        return new Draft(name, List.of(inputs));
    }

    Workload against(Agreement agreement, Contender... contenders) {
        return with(Stream.of(contenders).map(contender -> new Peer(contender, agreement, 1)));
    }

    Workload againstATenthOfTheInput() {
        return with(Stream.of(new Peer(millrace.labelled("a tenth of the input"), Agreement.NOT_COMPARED, 0.1)));
    }

    private Workload with(Stream<Peer> more) {
        return new Workload(
                name, inputs, millrace, Stream.concat(peers.stream(), more).toList());
    }
}
