package io.millrace.run;

import io.millrace.format.ReadOptions;
import io.millrace.source.Container;
import java.util.List;

/**
 * One input of a job. Most jobs have one, and a join has two.
 *
 * @param paths files, directories, globs and addresses, or {@link #STANDARD_INPUT}
 */
public record Dataset(List<String> paths, ReadOptions options, Container container) {
    public static final String STANDARD_INPUT = "-";

    public static Dataset of(String... paths) {
        return new Dataset(List.of(paths), ReadOptions.DEFAULT, Container.TEXT);
    }

    public Dataset with(ReadOptions newOptions) {
        return new Dataset(paths, newOptions, container);
    }
}
