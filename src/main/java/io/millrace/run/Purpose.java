package io.millrace.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.pipeline.Mode;
import io.millrace.pipeline.Plan;
import io.millrace.sink.Destination;
import io.millrace.source.Input;
import io.millrace.source.Root;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Sums up everything in a plan that decides its result, so that state is never resumed for another. */
final class Purpose {
    private Purpose() {}

    /** Appended rows are not kept, so they cannot be written to another place. */
    static String of(Plan plan, Destination destination) {
        return of(plan, plan.mode() == Mode.APPEND ? List.of(destination.location()) : List.of());
    }

    /** What becomes of bad rows, and how long a row may be, can change: that is how a stopped watch goes on. */
    static String of(Plan plan, List<?> furtherFacts) {
        List<Object> facts = new ArrayList<>(List.of(
                plan.job(),
                plan.mode(),
                plan.writing().options(),
                plan.writing().where()));
        for (Input input : plan.inputs()) {
            facts.add(input.roots().stream().map(Root::location).toList());
            facts.add(input.reading().options().toBuilder().maxRowSize(1).build());
            facts.add(input.container());
        }
        facts.addAll(furtherFacts);
        return UUID.nameUUIDFromBytes(facts.toString().getBytes(UTF_8)).toString();
    }
}
