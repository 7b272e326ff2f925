package io.millrace.format;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Bytes;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import io.millrace.core.Text;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cuts the lines of an access log: {@code client ident user [time] "request" status bytes}, and in the Combined format
 * {@code "referer" "agent"}. Whatever a server logs after those is ignored. A line of another shape has no fields.
 */
final class AccessLogTable extends LineTable {
    static final List<Text> NAMES = Stream.of(
                    "client ident user time method path protocol status bytes referer agent day hour".split(" ", -1))
            .map(Text::of)
            .toList();

    private static final int DAY = NAMES.indexOf(Text.of("day"));
    private static final int HOUR = NAMES.indexOf(Text.of("hour"));
    private static final Slice TIME_SHAPE = Text.of("00/Mmm/0000:00").slice();
    private static final Slice MONTHS =
            Text.of("JanFebMarAprMayJunJulAugSepOctNovDec").slice();
    private static final int MALFORMED = -1;

    private final ByteBuilder date = new ByteBuilder();

    @Override
    void cut(int start, int end) {
        if (!cutFields(start, end)) {
            dropFields();
        }
    }

    private boolean cutFields(int start, int end) {
        int user = word(word(start, end), end);
        int time = Bytes.indexOf(bytes, user, end, '[') + 1;
        int timeEnd = Bytes.indexOf(bytes, Math.min(time, end), end, ']');
        int requestEnd = closingQuote(timeEnd + 2, end);
        if (time - 2 <= user || !isTime(time, timeEnd) || requestEnd == MALFORMED || requestEnd + 2 >= end) {
            return false;
        }
        addField(user, time - 2);
        addField(time, timeEnd);
        cutRequest(timeEnd + 3, requestEnd);
        int size = word(requestEnd + 2, end);
        if (size >= end || !cutCombinedFields(word(size, end), end)) {
            return false;
        }
        addField(time, timeEnd);
        addField(time, timeEnd);
        return true;
    }

    /** Adds the field that runs to the next space, and returns where the next one starts. */
    private int word(int start, int end) {
        int space = Bytes.indexOf(bytes, start, end, ' ');
        addField(start, space);
        return Math.min(space + 1, end);
    }

    /** A client may send anything, so a request may lack its protocol or its path. */
    private void cutRequest(int start, int end) {
        int path = word(start, end);
        int space = end - 1;
        while (space >= path && bytes[space] != ' ') {
            space--;
        }
        addField(path, space < path ? end : space);
        addField(space < path ? end : space + 1, end);
    }

    private boolean cutCombinedFields(int start, int end) {
        if (start == end || bytes[start] != '"') {
            addField(end, end);
            addField(end, end);
            return true;
        }
        int refererEnd = closingQuote(start, end);
        int agentEnd = refererEnd == MALFORMED ? MALFORMED : closingQuote(refererEnd + 2, end);
        addField(start + 1, refererEnd);
        addField(refererEnd + 3, agentEnd);
        return agentEnd != MALFORMED;
    }

    private int closingQuote(int opening, int end) {
        if (opening >= end || bytes[opening] != '"') {
            return MALFORMED;
        }
        for (int at = opening + 1; (at = Bytes.indexOfEither(bytes, at, end, '"', '\\')) < end; at += 2) {
            if (bytes[at] == '"') {
                return at;
            }
        }
        return MALFORMED;
    }

    private boolean isTime(int start, int end) {
        if (end - start < TIME_SHAPE.length()) {
            return false;
        }
        for (int index = 0; index < TIME_SHAPE.length(); index++) {
            int wanted = TIME_SHAPE.byteAt(index);
            int found = bytes[start + index];
            if (wanted == '0' ? found < '0' || found > '9' : wanted < 'A' && found != wanted) {
                return false;
            }
        }
        return month(start + 3) > 0;
    }

    /** From 1, or 0 if the three letters name no month. */
    private int month(int at) {
        long anyCase = Bytes.repeat(' ');
        for (int month = 0; month < 12; month++) {
            long difference = (Bytes.word(bytes, at) | anyCase) ^ (Bytes.word(MONTHS.bytes(), 3 * month) | anyCase);
            if ((difference & Bytes.firstBytes(3)) == 0) {
                return month + 1;
            }
        }
        return 0;
    }

    @Override
    public Slice field(int row, int column) {
        Slice raw = super.field(row, column);
        if (column < DAY || raw.isEmpty()) {
            return raw;
        }
        int time = raw.start();
        int month = month(time + 3);
        date.clear().append(bytes, time + 7, time + 11).append('-');
        date.append('0' + month / 10).append('0' + month % 10).append('-').append(bytes, time, time + 2);
        return column == HOUR ? date.append('T').append(bytes, time + 12, time + 14) : date;
    }

    @Override
    void gather(int column, int[] rows, int count, Slices out) {
        if (column < DAY) {
            super.gather(column, rows, count, out);
        } else {
            gatherCopies(column, rows, count, out);
        }
    }

    @Override
    String whyShort() {
        return "not a line of a Common or Combined access log";
    }
}
