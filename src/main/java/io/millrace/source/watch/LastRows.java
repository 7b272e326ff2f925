package io.millrace.source.watch;

import io.millrace.core.MillraceException;
import io.millrace.format.Layout;
import io.millrace.format.Preamble;
import io.millrace.source.Input;
import io.millrace.source.Standing;
import io.millrace.source.watch.KnownFile.LastRow;
import io.millrace.source.watch.KnownFile.Presence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Decides which of an input's unfinished rows count, and with that which layout leads. */
final class LastRows {
    private final Input input;
    private final WatchRules rules;
    private final long now;
    private final Findings findings;
    private Layout lead;

    private LastRows(Input input, WatchRules rules, long now, Findings findings, Layout lead) {
        this.input = input;
        this.rules = rules;
        this.now = now;
        this.findings = findings;
        this.lead = lead;
    }

    static Ledger decide(int index, Input input, WatchRules rules, Ledger ledger, long now, Findings findings) {
        LastRows rows = new LastRows(input, rules, now, findings, ledger.leadIsFixed() ? ledger.lead() : Layout.EMPTY);
        List<KnownFile> files = new ArrayList<>(ledger.known());
        if (!ledger.leadIsFixed()) {
            files.sort(Comparator.comparing(KnownFile::place));
        }
        files.replaceAll(rows::decide);
        ledger.waiting().forEach(file -> findings.waiting.add(file.file().name()));
        Layout lead = rows.lead.isEmpty() ? ledger.lead() : rows.lead;
        findings.publishes |= !lead.equals(ledger.lead());
        boolean fixed = ledger.leadIsFixed() || (findings.readsFrom(index) && !lead.isEmpty());
        return new Ledger(files, ledger.waiting(), lead, fixed, ledger.listings());
    }

    private KnownFile decide(KnownFile file) {
        Progress progress = file.progress();
        offerLead(progress.preamble());
        if (progress.unfinished().length() == 0) {
            return file;
        }
        boolean settled = rules.hasSettled(file.since(), now);
        if (file.presence() == Presence.GONE || (rules.appends() && settled)) {
            HeldPiece row = HeldPiece.of(file, input, Standing.FINAL);
            offerLead(row.preamble());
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
            offerLead(row.preamble());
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
                    || rules.trial().accepts(row.context(input.reading()), row.bytes(), lead.isEmpty() ? layout : lead);
        } catch (MillraceException e) {
            return false;
        }
    }

    private void offerLead(Preamble preamble) {
        if (lead.isEmpty()) {
            lead = preamble.layout();
        }
    }
}
