package io.millrace.format;

import io.millrace.core.MillraceException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to read an input's bytes as rows.
 *
 * @param encoding the name of the character set, unless a file has a byte-order mark
 * @param dialect null to use {@code delimiter}
 * @param delimiter null to let each file's first rows decide
 * @param header whether each file starts with one; naming a column implies it
 * @param skip how many lines to pass over at the start of each file
 * @param where what every row must satisfy
 */
public record ReadOptions(
        String encoding,
        @Nullable Dialect dialect,
        @Nullable Delimiter delimiter,
        Quoting quoting,
        boolean header,
        int skip,
        NumberStyle numbers,
        List<Condition> where,
        int maxRowSize)
        implements Serializable {
    public static final ReadOptions DEFAULT = builder().build();

    private static final int LARGEST_ROW = 1 << 29;

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .encoding(Charset.forName(encoding))
                .dialect(dialect)
                .delimiter(delimiter)
                .quoting(quoting)
                .header(header)
                .skip(skip)
                .numbers(numbers)
                .where(where)
                .maxRowSize(maxRowSize);
    }

    /** Starts from the defaults; see {@link ReadOptions} for each setting. */
    public static final class Builder {
        private Charset encoding = StandardCharsets.UTF_8;
        private @Nullable Dialect dialect;
        private @Nullable Delimiter delimiter;
        private Quoting quoting = Quoting.BY_DELIMITER;
        private boolean header;
        private int skip;
        private NumberStyle numbers = NumberStyle.DEFAULT;
        private List<Condition> where = List.of();
        private int maxRowSize = 64 << 20;

        private Builder() {}

        public Builder encoding(Charset encoding) {
            this.encoding = encoding;
            return this;
        }

        public Builder dialect(@Nullable Dialect dialect) {
            this.dialect = dialect;
            return this;
        }

        public Builder delimiter(@Nullable Delimiter delimiter) {
            this.delimiter = delimiter;
            return this;
        }

        public Builder quoting(Quoting quoting) {
            this.quoting = quoting;
            return this;
        }

        public Builder header(boolean header) {
            this.header = header;
            return this;
        }

        public Builder skip(int lines) {
            if (lines < 0) {
                throw MillraceException.wrongCall("--skip cannot be negative");
            }
            this.skip = lines;
            return this;
        }

        public Builder numbers(NumberStyle numbers) {
            this.numbers = numbers;
            return this;
        }

        public Builder where(List<Condition> where) {
            this.where = List.copyOf(where);
            return this;
        }

        public Builder maxRowSize(long bytes) {
            if (bytes < 1 || bytes > LARGEST_ROW) {
                throw MillraceException.wrongCall("--max-row-size must be between 1b and 512mb");
            }
            this.maxRowSize = (int) bytes;
            return this;
        }

        public ReadOptions build() {
            // A bad regex is refused here, before any work.
            FieldCheck.of(where, numbers);
            return new ReadOptions(
                    encoding.name(), dialect, delimiter, quoting, header, skip, numbers, where, maxRowSize);
        }
    }
}
