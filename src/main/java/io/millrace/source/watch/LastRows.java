package io.millrace.source.watch;

import io.millrace.core.MillraceException;
import io.millrace.format.Layout;
import io.millrace.format.Preamble;
import io.millrace.source.Input;
import io.millrace.source.Standing;
import io.millrace.source.watch.KnownFile.LastRow;
import io.millrace.source.watch.KnownFile.Presence;
import java.util.List;

/** Decides which of an input's unfinished rows count, and with that which layout leads. */
final class LastRows {
    private final Input input;
    private final WatchRules rules;
    private final long now;
    private final Findings findings;
    private Lead lead;

    private LastRows(Input input, WatchRules rules, long now, Findings findings, Lead lead) {
        this.input = input;
        this.rules = rules;
        this.now = now;
        this.findings = findings;
        this.lead = lead;
    }

    static Ledger decide(int index, Input input, WatchRules rules, Ledger ledger, long now, Findings findings) {
        Lead before = ledger.lead();
        LastRows rows = new LastRows(input, rules, now, findings, before.fixed() ? before : Lead.NONE);
        ledger.known().forEach(file -> rows.offerLead(file, file.progress().preamble()));
        List<KnownFile> files = ledger.known().stream().map(rows::decide).toList();
        ledger.waiting().forEach(file -> findings.waiting.add(file.file().name()));
        Lead lead = rows.lead.layout().isEmpty() ? before : rows.lead;
        findings.publishes |= !lead.layout().equals(before.layout());
        boolean fixed =
                before.fixed() || (findings.readsFrom(index) && !lead.layout().isEmpty());
        return new Ledger(files, ledger.waiting(), new Lead(lead.layout(), lead.place(), fixed), ledger.listings());
    }

    private KnownFile decide(KnownFile file) {
        Progress progress = file.progress();
        if (progress.unfinished().length() == 0) {
            return file;
        }
        boolean settled = rules.hasSettled(file.since(), now);
        if (file.presence() == Presence.GONE || (rules.appends() && settled)) {
            HeldPiece row = HeldPiece.of(file, input, Standing.FINAL);
            offerLead(file, row.preamble());
            findings.finish(file, row);
            return file.with(progress.finished(row.preamble()), LastRow.UNTRIED);
        }
        LastRow verdict = file.lastRow();
        if (verdict == LastRow.UNTRIED) {
            verdict = !rules.appends() && isGood(file) ? LastRow.COUNTED : LastRow.WAITING;
        }
        if (verdict == LastRow.WAITING && settled) {
            verdict = LastRow.SETTLED;
        }
        if (verdict.counts()) {
            HeldPiece row =
                    HeldPiece.of(file, input, verdict == LastRow.SETTLED ? Standing.SETTLED : Standing.UNFINISHED);
            offerLead(file, row.preamble());
            findings.provisional.add(row);
            findings.publishes |= verdict != file.lastRow();
        } else {
            findings.waiting.add(file.file().name());
        }
        return file.with(progress, verdict);
    }

    private boolean isGood(KnownFile file) {
        try {
            HeldPiece row = HeldPiece.of(file, input, Standing.UNFINISHED);
            Layout layout = row.preamble().layout();
            return layout.isEmpty()
                    || rules.trial()
                            .accepts(
                                    row.context(input.reading()),
                                    row.bytes(),
                                    lead.layout().isEmpty() ? layout : lead.layout());
        } catch (MillraceException e) {
            return false;
        }
    }

    private void offerLead(KnownFile file, Preamble preamble) {
        if (!lead.follows(file, preamble)) {
            return;
        }
        boolean changes = lead.mayBecome(preamble.layout(), input.reading());
        if (!changes) {
            findings.notes.add(
                    file.file().name() + " comes first now, but the result keeps the delimiter and the columns"
                            + " that it has; --fresh starts over with this file's");
        }
        lead = new Lead(changes ? preamble.layout() : lead.layout(), file.place(), lead.fixed());
    }
}
