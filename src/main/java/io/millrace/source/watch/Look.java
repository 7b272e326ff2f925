package io.millrace.source.watch;

import io.millrace.format.Layout;
import io.millrace.source.Input;
import io.millrace.source.InputFile;
import io.millrace.source.Listing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One look at all the inputs. It changes nothing, so it can run beside a checkpoint.
 *
 * @param ledgers as they stand once the findings have been read
 * @param listingTime what the look would have cost had nothing changed
 */
record Look(List<Ledger> ledgers, Findings findings, Duration listingTime) {
    /** Long enough for a rename or a truncation that is under way. */
    private static final long PAUSE_IN_DOUBT_MILLIS = 200;

    static Look at(List<Input> inputs, WatchRules rules, List<Ledger> before, long now) throws InterruptedException {
        Findings findings = new Findings();
        List<Ledger> ledgers = new ArrayList<>();
        Duration listingTime = Duration.ZERO;
        for (int index = 0; index < inputs.size(); index++) {
            Input input = inputs.get(index);
            long start = System.nanoTime();
            List<InputFile> listing = Listing.ofChanging(index, input.roots());
            listingTime = listingTime.plusNanos(System.nanoTime() - start);
            findings.inDoubt = false;
            Ledger ledger = Matching.of(listing, input, rules, before.get(index), now, findings);
            if (findings.inDoubt) {
                Thread.sleep(PAUSE_IN_DOUBT_MILLIS);
                ledger = Matching.of(Listing.ofChanging(index, input.roots()), input, rules, ledger, now, findings);
            }
            ledgers.add(LastRows.decide(index, input, rules, ledger, now, findings));
        }
        return new Look(ledgers, findings, listingTime);
    }

    List<Layout> leads() {
        return ledgers.stream().map(ledger -> ledger.lead().layout()).toList();
    }
}
