package io.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatasetsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "wordcount",
                "count",
                "stats",
                "avg",
                "top",
                "max",
                "min",
                "nearest",
                "maxtemp",
                "filter",
                "sort",
                "dedup",
                "join",
                "selfjoin"
            })
    void givesTheExpectedResult(String command) throws IOException {
        Path sample = Path.of("datasets", command);
        List<String> arguments =
                List.of(Files.readString(sample.resolve("arguments")).strip().split(" "));

        assertThat(Call.of(command, arguments).output()).isEqualTo(Files.readString(sample.resolve("expected")));
    }
}
