package io.millrace.pipeline.strings;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Text;
import io.millrace.format.Layout;
import io.millrace.format.Preamble;
import io.millrace.source.Arrival;
import io.millrace.source.FileContext;
import io.millrace.source.RoundEnd;
import io.millrace.source.Standing;
import io.millrace.source.TextBlock;
import io.millrace.source.TextSource;
import java.io.IOException;
import java.util.List;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.TwoInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Hands parcels on as blocks. A cue may overtake parcels, so its round ends only at the next barrier, or the end. */
final class UnpackOperator extends AbstractStreamOperator<Arrival>
        implements TwoInputStreamOperator<Parcel, Boolean, Arrival> {
    private static final long serialVersionUID = 1;

    /** A bad row is then reported by its offset rather than its line. */
    private static final TextSource NOT_KEPT = offset -> {
        throw new IOException("a stream cannot be read again");
    };

    private final List<Layout> leads;

    private transient boolean cued;
    private transient long rounds;

    UnpackOperator(List<Layout> leads) {
        this.leads = leads;
    }

    @Override
    public void processElement1(StreamRecord<Parcel> record) {
        Parcel parcel = record.getValue();
        FileContext file = new FileContext(
                parcel.input(),
                "stream " + (parcel.input() + 1),
                Text.of(new ByteBuilder().appendBigEndian(parcel.place(), Long.BYTES)),
                new Preamble(leads.get(parcel.input()), -1, 0),
                NOT_KEPT);
        output.collect(new StreamRecord<>(
                new TextBlock(parcel.rows(), file, parcel.offset(), Standing.FINAL, parcel.place(), leads)));
    }

    @Override
    public void processElement2(StreamRecord<Boolean> cue) {
        cued = true;
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        endRound();
    }

    @Override
    public void finish() {
        endRound();
    }

    private void endRound() {
        if (cued) {
            cued = false;
            output.collect(new StreamRecord<>(new RoundEnd(++rounds, true, leads, List.of(), List.of())));
        }
    }
}
