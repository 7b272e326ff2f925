package io.millrace.source;

import io.millrace.core.Text;
import io.millrace.storage.FileInfo;
import java.io.Serializable;

/**
 * A file that a listing found.
 *
 * @param input the index of its {@link Input}
 * @param name its path as the user would spell it
 * @param place bytes that order as the files of its input do
 */
public record InputFile(int input, String name, FileInfo info, Text place) implements Serializable {
    public InputFile at(Text otherPlace) {
        return new InputFile(input, name, info, otherPlace);
    }
}
