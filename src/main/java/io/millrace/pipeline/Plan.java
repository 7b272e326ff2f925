package io.millrace.pipeline;

import io.millrace.core.MillraceException;
import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.RowReader;
import io.millrace.format.RowWriter;
import io.millrace.format.Writing;
import io.millrace.source.Input;
import java.util.List;

/** A job, and everything that its operators must know to run it. */
public record Plan(Job job, List<Input> inputs, Writing writing, BadRows badRows, Mode mode) implements Presentation {
    public Plan {
        if (mode == Mode.APPEND
                && job.stages().stream().anyMatch(stage -> stage.recall() == Stage.Recall.UNSUPPORTED)) {
            throw MillraceException.wrongCall("--append works with filter, dedup --keep first, inner join and selfjoin:"
                    + " elsewhere a new row can change an old result");
        }
    }

    @Override
    public Heading heading(List<Layout> leads) {
        return job.heading(leads);
    }

    public Plan with(Job other) {
        return new Plan(other, inputs, writing, badRows, mode);
    }

    public Plan reading(List<Input> others) {
        return new Plan(job, others, writing, badRows, mode);
    }

    /** Fails, as the job would, if a column that it names is not in the first files. */
    public void check(List<Layout> leads) {
        for (int index = 0; index < inputs.size(); index++) {
            Layout lead = leads.get(index);
            if (!lead.isEmpty()) {
                var unused = new RowReader(inputs.get(index).reading(), lead, lead);
            }
        }
        var unused = new RowWriter(writing, heading(leads), rows -> {});
    }

    /** A watch must remember the rows of a map-only job, so it gets a stage that puts them back in order. */
    List<Stage> stages() {
        return job.stages().isEmpty() && mode != Mode.BATCH ? List.of(new InputOrder()) : job.stages();
    }
}
