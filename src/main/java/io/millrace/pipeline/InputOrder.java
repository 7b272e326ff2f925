package io.millrace.pipeline;

import io.millrace.core.Entries;

/** Writes rows that are keyed by their position. */
record InputOrder() implements Stage {
    @Override
    public String name() {
        return "input order";
    }

    @Override
    public void reduce(Entries entries, ReduceContext context) {
        while (entries.next()) {
            context.results().row(entries.value());
        }
    }

    @Override
    public Recall recall() {
        return Recall.NOTHING;
    }
}
