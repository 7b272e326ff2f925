package io.millrace.source;

import io.millrace.core.Text;
import io.millrace.format.Preamble;

/**
 * What every block of one file has in common.
 *
 * @param input the index of its {@link Input}
 * @param text where to count lines, should a row be bad
 */
public record FileContext(int input, String name, Text place, Preamble preamble, TextSource text) {
    public static FileContext of(InputFile file, Preamble preamble, TextSource text) {
        return new FileContext(file.input(), file.name(), file.place(), preamble, text);
    }
}
