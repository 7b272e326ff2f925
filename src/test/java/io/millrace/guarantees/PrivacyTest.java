package io.millrace.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.cli.Call;
import io.millrace.runtime.Sockets;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' data stays theirs, and their text stays text. */
class PrivacyTest extends Sandbox {
    @Test
    void aRunningJobShowsNothingToOtherUsersOrMachines() throws Exception {
        write("big", numbers(1, 3_000_000));
        Process run = shell.start(SLOW_JOB + " -O out --ui");
        try {
            assertThat(permissionsOf(awaitWorkspace())).isEqualTo("rwx------");
            assertThat(permissionsOf(path("scratch").resolve(namesIn("scratch").get(0))))
                    .isEqualTo("rwx------");
            assertThat(Sockets.listeningAddresses(run.toHandle()))
                    .isNotEmpty()
                    .allMatch(InetAddress::isLoopbackAddress);
        } finally {
            run.destroyForcibly().waitFor();
        }
    }

    @Test
    void aNewResultFollowsTheUmask() throws Exception {
        output(shell.run("umask 027 && echo a | millrace sort -q -O out --rejects rejects"));

        assertThat(permissionsOf(path("out"))).isEqualTo("rwxr-x---");
        assertThat(permissionsOf(path("out/part-r-00000"))).isEqualTo("rw-r-----");
        assertThat(permissionsOf(path("rejects"))).isEqualTo("rw-r-----");
    }

    @ParameterizedTest
    @CsvSource({"-o, rw-------", "-O, rwx------"})
    void aPrivateResultStaysPrivateWhenItIsReplaced(String option, String permissions) throws Exception {
        Call call = Call.of("sort", option, path("out"), "--overwrite").reading("a\n");
        call.output();
        Files.setPosixFilePermissions(path("out"), PosixFilePermissions.fromString(permissions));

        call.output();

        assertThat(permissionsOf(path("out"))).isEqualTo(permissions);
    }

    @Test
    void controlCharactersInNamesAndDataAreSpelledOut() throws Exception {
        write("in/two\nlines\033[2J", "1\n\033]0;title\007\u009b\n");

        assertThat(Call.of("max", path("in")).failure())
                .contains("two\\nlines\\x1b[2J:2:", "\\x1b]0;title\\x07\\x9b")
                .matches("\\P{Cc}*\n");
    }

    private static String permissionsOf(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
