package io.millrace.job;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Combiner;
import io.millrace.core.Entries;
import io.millrace.core.Groups;
import io.millrace.core.Slice;
import io.millrace.format.RowWriter;
import io.millrace.pipeline.ReduceContext;
import io.millrace.pipeline.Stage;
import java.util.List;

/** Merges the entries of each group of a {@link Stats} job, and writes its aggregates. */
record StatsStage(Stats job) implements Stage {
    @Override
    public String name() {
        return "merge aggregates";
    }

    @Override
    public Combiner newCombiner() {
        return (entries, out) -> {
            ByteBuilder value = new ByteBuilder();
            for (GroupReader group = new GroupReader(job, entries); group.nextGroup(); ) {
                if (group.hasTotals) {
                    out.add(group.key(), group.totals.write(0, value));
                }
                while (group.nextListing()) {
                    out.add(group.key(), Listing.of(group.listing, group.occurrences, value));
                }
            }
        };
    }

    @Override
    public void reduce(Entries entries, ReduceContext context) {
        RowWriter out = context.results();
        GroupKeys keys = new GroupKeys(job.groups().size());
        GroupReader group = new GroupReader(job, entries);
        ListedValues listed = new ListedValues(job, context);
        List<AggregateWriter> writers = job.aggregates().stream()
                .map(aggregate -> new AggregateWriter(job, aggregate, group.totals, listed))
                .toList();
        while (group.nextGroup()) {
            listed.startGroup();
            while (group.nextListing()) {
                listed.add(group.listing, group.occurrences);
            }
            keys.write(group.key(), out);
            writers.forEach(writer -> writer.write(out));
            out.endRow();
        }
    }

    /** Reads a group's totals, which sort first, and then each different listing with its occurrences. */
    private static final class GroupReader {
        final Totals totals;
        final ByteBuilder listing = new ByteBuilder();
        boolean hasTotals;
        long occurrences;

        private final Groups groups;
        private boolean onValue;

        GroupReader(Stats job, Entries entries) {
            totals = new Totals(job);
            groups = new Groups(entries);
        }

        boolean nextGroup() {
            if (!groups.nextKey()) {
                return false;
            }
            totals.clear(1);
            hasTotals = false;
            while ((onValue = groups.nextValue()) && Stats.tagAt(groups.value()) == Stats.TOTALS_TAG) {
                totals.merge(0, groups.value());
                hasTotals = true;
            }
            return true;
        }

        boolean nextListing() {
            if (!onValue) {
                return false;
            }
            listing.clear().append(groups.value()).truncate(Listing.lengthOfTagAndKeys(groups.value()));
            for (occurrences = 0; onValue && Listing.lists(groups.value(), listing); onValue = groups.nextValue()) {
                occurrences += groups.value().skip(listing.length()).takeVarying();
            }
            return true;
        }

        Slice key() {
            return groups.key();
        }
    }
}
