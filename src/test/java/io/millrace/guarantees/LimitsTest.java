package io.millrace.guarantees;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input that would take endless time, memory or disk is refused, or costs no more than any other. */
class LimitsTest extends Sandbox {
    /** Java sizes itself as in a container of 1 GiB. */
    private static final String CAPPED = "export MILLRACE_OPTS=-XX:MaxRAM=1g\n";

    /** The files are sparse, and the archive is one member over and over. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "echo a >in && truncate -s 4G in && millrace sort in # in:2: the row is longer than 67108864 bytes",
                "truncate -s 4G in && millrace wordcount in # in:1: the word is longer than 67108864 bytes",
                "{ seq -f %g,a 999 && echo '0,\"open' && seq 9; } >in.csv && truncate -s 4G in.csv"
                        + " && millrace count -k 1 in.csv # in.csv:1000: a quote opens here",
                "head -c 16M /dev/zero | gzip >one && for i in {1..256}; do cat one; done >in.gz"
                        + " && millrace sort in.gz # in.gz:1: the row is longer than 67108864 bytes",
                "{ echo a && cat /dev/zero; } | millrace sort --max-row-size 1mb"
                        + " # standard input:2: the row is longer than 1048576 bytes"
            })
    void anEndlessRowIsRefusedInLittleMemory(String script, String message) throws Exception {
        assertThat(complaint(1, shell.run(CAPPED + script))).contains(message);
    }

    @Test
    void aLineOfWordsOnAPipeHasNoLimit() {
        assertThat(Call.of("wordcount", "--max-row-size", "1kb")
                        .reading("mill ".repeat(500_000))
                        .output())
                .isEqualTo("mill\t500000\n");
    }

    @Test
    void aHugeExponentIsABadRow() {
        assertThat(Call.of("stats", "-a", "sum:1").reading("1\n1e999999999\n").failure())
                .contains("standard input:2:", "exponent");
    }

    /** A matcher that backtracks would not finish. */
    @Test
    void aRegexCannotRunAway() {
        assertThat(Call.of("filter", "-e", "^(a|aa)+$", "-e", "(a*)*b")
                        .reading("a".repeat(100_000) + "!\naa\n")
                        .output())
                .isEqualTo("aa\n");
    }

    /** Every string of {@code Aa} and {@code BB} has the same {@link String#hashCode}. */
    @Test
    void keysBuiltToCollideAreCountedLikeAny() {
        String keys = IntStream.range(1 << 18, 1 << 19)
                .mapToObj(key -> Integer.toBinaryString(key).replace("0", "Aa").replace("1", "BB") + "\n")
                .collect(joining());

        assertThat(Call.of("count").reading(keys).output()).isEqualTo(keys.replace("\n", "\t1\n"));
    }

    @Test
    void aParallelismFarAboveTheCoresStillRuns() throws Exception {
        assertThat(output(shell.run(CAPPED + "seq 1000 | millrace sort -qn -p 100000")))
                .isEqualTo(numbers(1, 1000));
    }

    /** The first is found by the client as it looks for the delimiter, and the second by a task. */
    @ParameterizedTest
    @CsvSource({"count -k 1", "sort"})
    void aFullHeapIsOneLine(String command) throws Exception {
        assertThat(complaint(1, shell.run("""
                        truncate -s 200M in
                        MILLRACE_OPTS='-Xms128m -Xmx128m -Xmn32m' millrace %s --max-row-size 512mb -o out in
                        """.formatted(command)))).contains("heap is full");
        assertThat(namesIn(".")).containsExactly("in");
    }

    @ParameterizedTest
    @CsvSource({"parallelism.default", "taskmanager.memory.managed.size"})
    void aFlinkOptionWithABadValueIsNamed(String key) {
        assertThat(Call.of("sort", "-D", key + "=many").reading("a\n").refusal())
                .contains(key, "many");
    }
}
