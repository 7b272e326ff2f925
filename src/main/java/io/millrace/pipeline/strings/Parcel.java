package io.millrace.pipeline.strings;

import io.millrace.core.Bytes;
import io.millrace.core.Slice;
import io.millrace.source.WireType;
import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;

/**
 * Many strings as one block of text. The sender owns the bytes.
 *
 * @param place rises in input order: by checkpoint, and then by the task that packed it
 * @param offset the bytes that came before it from that place
 */
record Parcel(int input, long place, long offset, Slice rows) {
    static final TypeInformation<Parcel> TYPE = new WireType<>(Parcel.class, new Codec());

    private record Codec() implements WireType.Codec<Parcel> {
        @Override
        public void write(Parcel parcel, DataOutputView out) throws IOException {
            out.writeInt(parcel.input);
            out.writeLong(parcel.place);
            out.writeLong(parcel.offset);
            out.writeInt(parcel.rows.length());
            out.write(parcel.rows.bytes(), parcel.rows.start(), parcel.rows.length());
        }

        @Override
        public Parcel read(DataInputView in) throws IOException {
            int input = in.readInt();
            long place = in.readLong();
            long offset = in.readLong();
            int length = in.readInt();
            byte[] bytes = Bytes.allocate(length);
            in.readFully(bytes, 0, length);
            return new Parcel(input, place, offset, new Slice().set(bytes, 0, length));
        }
    }
}
