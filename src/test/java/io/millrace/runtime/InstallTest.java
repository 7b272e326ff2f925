package io.millrace.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs what {@code make build} made in each way that the README gives. */
@Tag("slow")
class InstallTest {
    /** A new build would take the distribution away from the other tests. */
    private static final String MAKE = "make --silent --assume-old=target/millrace.built ";

    @TempDir
    Path directory;

    @Test
    void theArchiveRunsFromAPathWithASpaceThroughASymlink() throws Exception {
        assertCountsWords(MAKE + """
                dist
                tar -xzf "$(ls -t target/millrace-*.tar.gz | head -n 1)" -C "$PLACE"
                cd "$PLACE" && ln -s millrace/bin/millrace link
                test -f millrace/README.md -a -f millrace/docs/commands.md
                XDG_CACHE_HOME=/dev/null ./link wordcount -q words
                """);
    }

    @Test
    void anInstallationStartsFromItsOwnClassArchive() throws Exception {
        assertCountsWords(MAKE + """
                install PREFIX="$PLACE"
                cd "$PLACE"
                test -f lib/millrace/lib/*.jsa
                XDG_CACHE_HOME=/dev/null MILLRACE_OPTS=-Xshare:on bin/millrace wordcount -q words
                """);
    }

    private void assertCountsWords(String script) throws Exception {
        Path place = Files.createDirectory(directory.resolve("my tools"));
        Files.writeString(place.resolve("words"), "mill race mill\n");
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", script);
        builder.environment().put("PLACE", place.toString());
        builder.environment().remove("MAKEFLAGS");

        assertThat(Processes.run(builder)).isEqualTo(new Outcome(0, "mill\t2\nrace\t1\n", ""));
    }
}
