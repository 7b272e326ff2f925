package io.millrace.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.code_intelligence.jazzer.Jazzer;
import io.millrace.runtime.Processes;
import io.millrace.runtime.Processes.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FuzzTest {
    /** Short of the 1,000 digits that a number may have, and long enough for many 64-byte strides. */
    private static final int LONGEST_INPUT = 600;

    @ParameterizedTest
    @EnumSource
    void survivesItsSampleWithStretchesReplacedByOthers(FuzzedParser parser) {
        Random random = new Random(1);
        for (int trial = 0; trial < 3_000; trial++) {
            StringBuilder text = new StringBuilder(parser.sample);
            for (int edits = random.nextInt(5); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int from = random.nextInt(parser.sample.length());
                int to = Math.min(parser.sample.length(), from + random.nextInt(12));
                text.replace(at, at + random.nextInt(4), parser.sample.substring(from, to));
            }
            assertThatCode(() -> parser.check(text.toString().getBytes(UTF_8)))
                    .as("%s", text)
                    .doesNotThrowAnyException();
        }
    }

    /** {@code -Dfuzz.runs} and {@code -Dfuzz.seed} make a longer or another search. An input that fails is kept in target. */
    @Test
    @Tag("slow")
    void survivesJazzer(@TempDir Path corpus) throws Exception {
        char choice = 0;
        for (FuzzedParser parser : FuzzedParser.values()) {
            Files.writeString(corpus.resolve(parser.name()), choice++ + parser.sample);
        }

        Outcome outcome = Processes.run(Processes.java(
                Jazzer.class,
                List.of(),
                "--target_class=" + FuzzedParser.class.getName(),
                "--instrumentation_includes=io.millrace.**",
                // Its detectors of injection would steer the search towards the regexes of the checks.
                "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexInjection:com.code_intelligence.jazzer.sanitizers.RegexRoadblocks",
                "--reproducer_path=target",
                "-artifact_prefix=target/",
                "-seed=" + Integer.getInteger("fuzz.seed", 1),
                "-runs=" + Integer.getInteger("fuzz.runs", 100_000),
                "-max_len=" + LONGEST_INPUT,
                "-timeout=30",
                corpus.toString()));

        assertThat(outcome.status())
                .as(outcome.err().replaceAll("(?m)^(INFO:|#).*\n", ""))
                .isZero();
    }
}
