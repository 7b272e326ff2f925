package io.millrace.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A disk of 1 MiB, which holds an old result. */
class FullDiskTest extends Sandbox {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "millrace sort -o small/old --overwrite big                 | cannot write in",
                "millrace sort -O small/parts big                           | cannot write in",
                "millrace sort --memory 1mb --temp-dir small -o sorted big  | cannot spill to",
                "millrace sort --temp-dir small big                         | --temp-dir",
                "millrace sort --temp-dir small < <(cat big)                | cannot save standard input in"
            })
    void namesTheDirectoryAndLeavesItAsItWas(String command, String message) throws Exception {
        write("big", numbers(1, 500_000));

        Outcome outcome = shell.runWithOwnMounts("""
                mkdir small && mount -t tmpfs -o size=1m tmpfs small && echo 'the old result' >small/old
                trap 'ls -A small && cat small/old' EXIT
                """ + command);

        assertThat(complaint(1, outcome)).contains(message, path("small").toString(), "No space left on device");
        assertThat(outcome.out()).isEqualTo("old\nthe old result\n");
        assertThat(namesIn(".")).containsExactly("big", "small");
    }
}
