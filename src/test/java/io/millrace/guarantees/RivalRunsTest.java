package io.millrace.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Two runs that aim at one output. {@code PublicationTest} makes many more collide. */
class RivalRunsTest extends Sandbox {
    @Test
    void withOverwriteBothSucceedAndOneResultStaysWhole() throws Exception {
        write("first", numbers(1, 50_000));
        write("second", numbers(50_001, 100_000));

        output(shell.run("""
                millrace sort -qn -p 3 -O out --overwrite first & first=$!
                millrace sort -qn -p 2 -O out --overwrite second
                wait $first
                """));

        assertThat(result("out")).isIn(result("first"), result("second"));
        assertThat(namesIn(".")).containsExactly("first", "out", "second");
    }

    @Test
    void withoutOverwriteTheSlowerRunLeavesTheOthersResult() throws Exception {
        write("big", numbers(1, 500_000));
        Process slower = shell.start(SLOW_JOB + " -O out 2>said");
        Path workspace = awaitWorkspace();
        // Stopped while it locks its workspace, it would keep the other run waiting.
        await(() -> Files.exists(workspace.resolve("lock")) && !Files.exists(path(".out.millrace-lock")));
        output(shell.run("kill -STOP " + slower.pid()));
        try {
            Call.of("sort", "-O", path("out")).reading("quicker\n").output();
            assertThat(workspace).isNotEmptyDirectory();
        } finally {
            output(shell.run("kill -CONT " + slower.pid()));
        }

        assertThat(slower.waitFor()).isOne();
        assertThat(result("said")).contains("out is not empty");
        assertThat(result("out")).isEqualTo("quicker\n");
        assertThat(workspace).doesNotExist();
    }
}
