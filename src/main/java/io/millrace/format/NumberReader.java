package io.millrace.format;

import io.millrace.core.Bytes;
import io.millrace.core.Decimals;
import io.millrace.core.Slice;
import io.millrace.core.Slices;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads exact decimals. Those whose digits fit a {@code long} are read eight at a time, and the rest by the JDK. */
final class NumberReader {
    private static final int MOST_DIGITS = 1000;
    private static final int LARGEST_EXPONENT = 1000;
    private static final int POINT_BITS = 4;
    private static final int POINT_MASK = (1 << POINT_BITS) - 1;
    /** Eight more digits fit a {@code long} after a value below this. */
    private static final long ROOM_FOR_CHUNK = Long.MAX_VALUE / 100_000_000;

    private static final int LONGEST = 2 * MOST_DIGITS;
    private static final String EXPONENT = "(?:[eE]([+-]?[0-9]+))?";
    private static final Pattern WITH_POINT = Pattern.compile("([+-]?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+))" + EXPONENT);
    private static final Pattern WITH_COMMA =
            Pattern.compile("([+-]?(?:(?:[1-9][0-9]{0,2}(?:\\.[0-9]{3})++|[0-9]+)(?:,[0-9]*)?|,[0-9]+))" + EXPONENT);

    private final NumberStyle style;
    private final MissingWords missingWords;
    private final Slice trimmed = new Slice();
    private final int point;
    private final boolean hasNumericNullWord;
    private int missing;

    NumberReader(NumberStyle style) {
        this.style = style;
        missingWords = new MissingWords(style);
        point = (style.decimalComma() ? ',' : '.') ^ '0';
        hasNumericNullWord = style.nullWords().stream().anyMatch(word -> word.matches(".*[0-9].*"));
    }

    /** How many missing values were read since the last call. */
    int takeMissingCount() {
        int count = missing;
        missing = 0;
        return count;
    }

    /** Reads fields from index {@code from} on, and returns the index of the first that is no number, or the size. */
    int read(Slices fields, int from, Decimals out) {
        int index = from;
        while ((index = readPlain(fields, index, out)) < fields.size() && read(fields.get(index), out, index)) {
            index++;
        }
        return index;
    }

    /** Reads fields for as long as they are plain. */
    private int readPlain(Slices fields, int from, Decimals out) {
        byte[] bytes = fields.bytes();
        int size = hasNumericNullWord ? from : fields.size();
        for (int index = from; index < size; index++) {
            if (!readPlain(bytes, fields.start(index), fields.end(index), out, index)) {
                return index;
            }
        }
        return size;
    }

    /** Sets one value, perhaps to missing, unless the field is no number. */
    boolean read(Slice field, Decimals out, int index) {
        Separators.trim(trimmed.set(field));
        if (missingWords.contains(trimmed)) {
            out.setMissing(index);
            missing++;
            return true;
        }
        if (readScientific(trimmed.bytes(), trimmed.start(), trimmed.end(), out, index)) {
            return true;
        }
        BigDecimal number = trimmed.length() > LONGEST ? null : parse(trimmed.toString(), style.decimalComma());
        if (number != null) {
            out.set(index, number);
        }
        return number != null;
    }

    /** Reads a plain number, and perhaps an exponent. */
    private boolean readScientific(byte[] bytes, int start, int end, Decimals out, int index) {
        int letter = Bytes.indexOfEither(bytes, start, end, 'e', 'E');
        if (letter == end) {
            return readPlain(bytes, start, end, out, index);
        }
        if (Bytes.indexOf(bytes, letter, end, point ^ '0') < end || !readPlain(bytes, letter + 1, end, out, index)) {
            return false;
        }
        long exponent = out.unscaled(index);
        return readPlain(bytes, start, letter, out, index) && out.tryMovePoint(index, exponent);
    }

    /** Reads an optional sign, then digits with at most one point among them. */
    private boolean readPlain(byte[] bytes, int start, int end, Decimals out, int index) {
        // By arithmetic, since a branch on the sign would be mispredicted.
        int negative = (((bytes[start] & 0xFF) ^ '-') - 1) >> 31;
        int at = start - negative - ((((bytes[start] & 0xFF) ^ '+') - 1) >> 31);
        int length = end - at;
        if (length <= 0 || length > Decimals.LARGEST_SCALE) {
            return false;
        }
        int count = ((length - 1) & 7) + 1;
        long chunk = readChunk(Bytes.word(bytes, at), count);
        long value = chunk >> POINT_BITS;
        int sincePoint = (int) chunk & POINT_MASK;
        for (at += count; at < end && chunk >= 0; at += Long.BYTES) {
            if (value >= ROOM_FOR_CHUNK) {
                return false;
            }
            chunk = readChunk(Bytes.word(bytes, at), Long.BYTES);
            int ownPoint = (int) chunk & POINT_MASK;
            if (ownPoint == 0) {
                value = value * 100_000_000 + (chunk >> POINT_BITS);
                sincePoint += sincePoint == 0 ? 0 : Long.BYTES;
            } else if (sincePoint == 0) {
                value = value * 10_000_000 + (chunk >> POINT_BITS);
                sincePoint = ownPoint;
            } else {
                return false;
            }
        }
        out.set(index, (value ^ negative) - negative, Math.max(sincePoint - 1, 0));
        return chunk >= 0 && (length > 1 || sincePoint == 0);
    }

    /**
     * Reads the first bytes of a word. The low bits of the answer count the characters from the point on, if there is one,
     * and the others hold the digits' value. It is negative if there is anything else.
     */
    private long readChunk(long word, int count) {
        long digits = (word ^ Bytes.repeat('0')) << (Long.SIZE - count * Byte.SIZE);
        long others = ((digits + Bytes.repeat(0x80 - 10)) | digits) & Bytes.HIGH_BITS;
        if (others == 0) {
            return eightDigits(digits) << POINT_BITS;
        }
        long lowestBit = others >>> 7;
        if ((others & (others - 1)) != 0 || (digits & (lowestBit * 0xFF)) != lowestBit * point) {
            return -1;
        }
        long before = lowestBit - 1;
        long joined = ((digits & before) << Byte.SIZE) | (digits & (~before << Byte.SIZE));
        return (eightDigits(joined) << POINT_BITS) | ((Long.numberOfLeadingZeros(others) >>> 3) + 1);
    }

    /** Joins digits, one a byte with the first lowest, into pairs, then fours, then all eight. */
    private static long eightDigits(long digits) {
        long pairs = ((digits * ((10 << 8) + 1)) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * ((100 << 16) + 1)) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * ((10_000L << 32) + 1)) >>> 32;
    }

    private static @Nullable BigDecimal parse(String text, boolean decimalComma) {
        Matcher number = (decimalComma ? WITH_COMMA : WITH_POINT).matcher(text);
        if (!number.matches()) {
            return null;
        }
        String digits = decimalComma ? number.group(1).replace(".", "").replace(',', '.') : number.group(1);
        BigDecimal exponent = number.group(2) == null ? BigDecimal.ZERO : new BigDecimal(number.group(2));
        boolean withinLimits = digits.chars().filter(Character::isDigit).count() <= MOST_DIGITS
                && exponent.abs().compareTo(BigDecimal.valueOf(LARGEST_EXPONENT)) <= 0;
        return withinLimits ? new BigDecimal(digits).scaleByPowerOfTen(exponent.intValue()) : null;
    }

    /** Says why a field that was no number is none, and what would help. */
    Fault explain(Slice field, Column column) {
        String text = field.toString().strip();
        String subject =
                "'" + Messages.excerpt(field) + "'" + (column.equals(Column.WHOLE_ROW) ? "" : " in column " + column);
        if (text.length() > LONGEST
                || (style.decimalComma() ? WITH_COMMA : WITH_POINT)
                        .matcher(text)
                        .matches()) {
            return new Fault(subject + " is not a number of up to 1,000 digits with an exponent within ±1,000", "");
        }
        String advice = "";
        if (parse(text, !style.decimalComma()) != null) {
            advice = style.decimalComma()
                    ? "under --decimal-comma a dot must group three digits"
                    : "--decimal-comma reads a comma as the decimal mark";
        }
        return new Fault(subject + " is not a number", advice);
    }
}
